package store

import (
	"time"

	"arcade/ui/internal/dates"
)

// Import is a finished game from elsewhere, with its own identity and date.
type Import struct {
	ID     ID
	Played dates.When
	Game   Game
}

// Add stores all the games or none, and returns how many it stored. It passes over a game that
// is in the history already.
func (s *Store) Add(games ...Import) (int, error) {
	s.files.finishBatch()
	unlock := s.files.lock(batchLock)
	defer unlock()
	defer s.generation.Add(1)

	files, err := s.files.list(historyFolder)
	if err != nil {
		return 0, err
	}
	taken := map[string]bool{}
	for _, file := range files {
		taken[file] = true
	}
	var drafts []draft
	for _, game := range games {
		file := historyFolder.gameFile(game.ID, 1)
		if taken[file] {
			continue
		}
		taken[file] = true
		e := envelope{ID: game.ID, Saved: time.Now().In(s.zone)}
		e.setPlayed(game.Played)
		drafts = append(drafts, draft{file: file, contents: func() ([]byte, error) { return e.fileWith(game.Game) }})
	}
	if err := s.files.writeBatch(drafts, func() error { return nil }); err != nil {
		return 0, err
	}
	return len(drafts), nil
}
