package store

import (
	"cmp"
	"errors"
	"os"
	"sync"
	"sync/atomic"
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
func (s *Store) Add(games ...Import) (int, error) {
	defer s.edition.Add(1)
	s.disk.Lock()
	defer s.disk.Unlock()
	defer s.lockRevisions()()
	var added atomic.Int64
	err := inParallel(games, func(game Import) error {
		file := historyFolder.file(game.ID.name() + extension)
		if _, err := os.Lstat(s.path(file)); !errors.Is(err, os.ErrNotExist) {
			return err
		}
		e := envelope{ID: game.ID, Played: game.Played.At, DateOnly: game.Played.DateOnly, Saved: time.Now().In(s.zone)}
		err := s.writeGame(file, e, game.Game)
		if err == nil {
			added.Add(1)
		}
		return err
	})
	return int(added.Load()), cmp.Or(err, syncFolder(s.path(string(historyFolder))))
}

// writeGame leaves it to the caller to sync the folder.
func (s *Store) writeGame(file string, e envelope, game Game) error {
	sealed, err := e.sealed(game)
	if err != nil {
		return err
	}
	data, err := encodeDocument(sealed)
	if err != nil {
		return err
	}
	return replaceFile(s.path(file), data)
}

// inParallel writes several files at once, since a disk syncs them in little more time
// than one. It tries them all, and returns the first error.
func inParallel[Item any](items []Item, write func(Item) error) error {
	const atOnce = 32
	errs := make([]error, len(items))
	var writers sync.WaitGroup
	var taken atomic.Int64
	for range min(atOnce, len(items)) {
		writers.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(items); i = int(taken.Add(1)) - 1 {
				errs[i] = write(items[i])
			}
		})
	}
	writers.Wait()
	return cmp.Or(errs...)
}
