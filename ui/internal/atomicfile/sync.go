package atomicfile

import (
	"errors"
	"os"
	"syscall"
)

// syncFile is a variable so that tests can see what is synced, and in which order.
var syncFile = (*os.File).Sync

// SyncFile makes the contents of a file that has been written and closed survive a power cut.
func SyncFile(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(syncFile(file), file.Close())
}

// SyncFolder makes the names in a folder survive a power cut, where the disk can do that.
func SyncFolder(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return nil // A folder can be writable and not readable.
	}
	defer folder.Close() //nolint:errcheck // Only read from.
	// Windows and some network disks cannot sync a folder, and say so with many different errors.
	// Only these two mean that data is at risk.
	if err := syncFile(folder); errors.Is(err, syscall.EIO) || errors.Is(err, syscall.ENOSPC) {
		return err
	}
	return nil
}
