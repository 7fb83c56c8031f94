package store

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ErrInUse refuses a game that is open elsewhere.
var ErrInUse = errors.New("that game is open in another arcade window")

func (s *Store) lockFile(name string) (*flock.Flock, error) {
	dir := s.path("locks")
	return flock.New(filepath.Join(dir, name+".lock")), os.MkdirAll(dir, 0o700)
}

// lockGame claims a game until unlockGame, or until the process ends in any way.
func (s *Store) lockGame(id ID) (*flock.Flock, error) {
	lock, err := s.lockFile(id.name())
	if err != nil {
		return nil, err
	}
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, err
	case !locked:
		return nil, ErrInUse
	}
	// The last holder may have removed the file between its opening and its locking.
	held, _ := lock.Stat()
	if named, err := os.Stat(lock.Path()); err != nil || !os.SameFile(held, named) {
		_ = lock.Unlock()
		return nil, ErrInUse
	}
	return lock, nil
}

// unlockGame cannot usefully fail: a leftover lock file holds no lock.
func unlockGame(lock *flock.Flock) {
	if lock == nil {
		return
	}
	removed := os.Remove(lock.Path()) == nil
	_ = lock.Unlock()
	if !removed {
		_ = os.Remove(lock.Path()) // Windows removes a file only once nobody has it open.
	}
}
