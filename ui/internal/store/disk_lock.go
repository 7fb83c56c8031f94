package store

import (
	"errors"
	"os"
	"path/filepath"

	"arcade/ui/internal/atomicfile"

	"github.com/gofrs/flock"
)

// Locks only keep two windows from one game. Where they cannot be had, as on some
// network disks, saving goes on without: a slot overwrites nothing that has changed.

// ErrInUse refuses a game that is open elsewhere.
var ErrInUse = errors.New("that game is open in another arcade window")

func (s *Store) lockFile(name string) *flock.Flock {
	dir := s.path("locks")
	_ = atomicfile.MakeFolder(dir) // Without the folder, the locking fails.
	return flock.New(filepath.Join(dir, name+".lock"))
}

// lockGame claims a game until unlockGame, or until the process ends in any way.
// Its only error is ErrInUse.
func (s *Store) lockGame(id ID) (*flock.Flock, error) {
	lock := s.lockFile(id.name())
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return lock, nil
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
	if lock == nil || !lock.Locked() {
		return
	}
	removed := os.Remove(lock.Path()) == nil
	_ = lock.Unlock()
	if !removed {
		_ = os.Remove(lock.Path()) // Windows removes a file only once nobody has it open.
	}
}
