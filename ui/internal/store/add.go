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

// Add stores all the games or none, and returns how many. It passes over one that is in
// the history already.
func (s *Store) Add(games ...Import) (int, error) {
	s.finishBatch()
	defer s.lockBatches()()
	files, err := s.filesOnDisk(historyFolder)
	if err != nil {
		return 0, err
	}
	taken := map[string]bool{}
	for _, file := range files {
		taken[file] = true
	}
	var drafts []draft
	for _, game := range games {
		e := envelope{ID: game.ID, Played: game.Played.At, DateOnly: game.Played.DateOnly, Saved: time.Now().In(s.zone)}
		if file := historyFolder.file(game.ID.name() + extension); !taken[file] {
			taken[file], drafts = true, append(drafts, draft{file, func() ([]byte, error) { return e.encoded(game.Game) }})
		}
	}
	if err := s.writeBatch(drafts, func() error { return nil }); err != nil {
		return 0, err
	}
	return len(drafts), nil
}
