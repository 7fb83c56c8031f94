package store

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"arcade/ui/internal/atomicfile"
)

// Locks only keep two programs from one game. Where they cannot be had, as on some network
// disks, saving goes on without them: a slot never overwrites a file that has changed.

func (d disk) lockFile(name string) *flock.Flock {
	dir := d.path("locks")
	_ = atomicfile.MakeFolder(dir) // Without the folder, the locking fails.
	return flock.New(filepath.Join(dir, name+".lock"))
}

func (d disk) lock(name string) (unlock func()) {
	lock := d.lockFile(name)
	_ = lock.Lock() // Without locks, two programs that write at the same moment are not kept apart.
	return func() { _ = lock.Unlock() }
}

// readersLock is shared by readers, and taken alone by whoever writes a batch.
const readersLock = "readers"

func (d disk) lockForReading() (unlock func()) {
	if _, err := os.Stat(d.path(string(historyFolder))); err != nil {
		return func() {} // There is nothing to read, and reading must not create the data folder.
	}
	lock := d.lockFile(readersLock)
	_ = lock.RLock()
	return func() { _ = lock.Unlock() }
}

// lockOutReaders gives up in the end, since a reader may be printing to a pager that nobody is looking at.
func (d disk) lockOutReaders() (unlock func(), err error) {
	const patience, retryDelay = 30 * time.Second, 20 * time.Millisecond
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	lock := d.lockFile(readersLock)
	if _, err := lock.TryLockContext(ctx, retryDelay); errors.Is(err, context.DeadlineExceeded) {
		return nil, ErrBeingRead
	}
	return func() { _ = lock.Unlock() }, nil
}

// lockGame holds the lock until it is released, or until the process ends in any way.
func (d disk) lockGame(id ID) (unlock func(), err error) {
	lock := d.lockFile(id.fileName())
	locked, err := lock.TryLock()
	if err != nil {
		return nil, nil // This disk has no locks.
	}
	if !locked {
		return nil, ErrInUse
	}
	// The last holder may have removed the lock file between our opening it and locking it.
	held, _ := lock.Stat()
	if named, err := os.Stat(lock.Path()); err != nil || !os.SameFile(held, named) {
		_ = lock.Unlock()
		return nil, ErrInUse
	}
	return func() { removeLock(lock) }, nil
}

// removeLock ignores errors, since a lock file that is left behind holds no lock.
func removeLock(lock *flock.Flock) {
	removed := os.Remove(lock.Path()) == nil
	_ = lock.Unlock()
	if !removed {
		_ = os.Remove(lock.Path()) // Windows removes a file only once nobody has it open.
	}
}
