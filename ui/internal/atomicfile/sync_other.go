//go:build !linux

package atomicfile

// SyncDisk reports false, since only Linux has a call that syncs one whole disk.
func SyncDisk(string) bool { return false }
