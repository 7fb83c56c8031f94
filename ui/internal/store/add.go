package store

import (
	"errors"
	"os"
	"time"
)

// Import is a finished game from elsewhere, with its own identity and date.
type Import struct {
	ID     ID
	Played When
	Game   Game
}

// Add stores games, and returns how many it did. It passes over one that is in
// the history already.
func (s *Store) Add(games ...Import) (added int, err error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	for _, game := range games {
		switch err := s.add(game); {
		case err == nil:
			added++
		case !errors.Is(err, os.ErrExist) && !errors.Is(err, ErrInUse):
			return added, err
		}
	}
	return added, syncFolder(s.path(string(historyFolder)))
}

func (s *Store) add(game Import) error {
	lock, err := s.lockGame(game.ID)
	if err != nil {
		return err
	}
	defer unlockGame(lock)
	name := game.ID.name() + extension
	if _, err := os.Lstat(s.path(historyFolder.file(name))); err == nil {
		return os.ErrExist
	}
	sealed, err := envelope{ID: game.ID, Played: game.Played.At, DateOnly: game.Played.DateOnly, Saved: time.Now().In(s.zone)}.sealed(game.Game)
	if err != nil {
		return err
	}
	data, err := encodeDocument(sealed)
	if err != nil {
		return err
	}
	return replaceFile(s.path(historyFolder.file(name)), data)
}
