package atomicfile

import (
	"os"

	"golang.org/x/sys/unix"
)

// SyncDisk makes everything written to the disk that holds a folder survive a power cut. It
// reports whether it could: only Linux has a call for it.
func SyncDisk(dir string) bool {
	folder, err := os.Open(dir)
	if err != nil {
		return false
	}
	defer folder.Close() //nolint:errcheck // Only read from.
	return unix.Syncfs(int(folder.Fd())) == nil
}
