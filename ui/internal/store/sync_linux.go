package store

import (
	"os"

	"golang.org/x/sys/unix"
)

// syncDisk makes all that has been written near a folder last, and reports whether it could.
func syncDisk(dir string) bool {
	folder, err := os.Open(dir)
	if err != nil {
		return false
	}
	defer folder.Close() //nolint:errcheck // Only read from.
	return unix.Syncfs(int(folder.Fd())) == nil
}
