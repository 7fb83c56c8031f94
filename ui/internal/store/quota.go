package store

import (
	"errors"
	"path/filepath"
	"sync"
	"time"
)

// ErrFull refuses a new game in a store that has used its quota.
var ErrFull = errors.New("the space for games is used up; delete some in Records")

// blockSize is the least that a file takes on a disk.
const blockSize = 4096

// quota bounds the size of a store on a server. A game that has a file may always go on.
type quota struct {
	mu sync.Mutex
	// limit is in bytes, and 0 for no limit.
	limit int64
	// used is as it was measured at measuredAt, plus a block for each new game since.
	used       int64
	measuredAt time.Time
}

// SetQuota limits the bytes that the store's games may take. It must be called before any other use.
func (s *Store) SetQuota(bytes int64) {
	s.quota.limit = bytes
	s.journals = 1
}

// ReadOnOneCore keeps a listing from using every core, so that on a server one guest's long history
// does not slow the others. It must not be called while the store is being read.
func (s *Store) ReadOnOneCore() { s.oneCore = true }

// CheckQuota returns ErrFull if there is no space for a new game. It reads the disk.
func (s *Store) CheckQuota() error {
	// Measuring takes a system call for each file, so it is done only this often.
	const measureEvery = 10 * time.Second
	q := &s.quota
	if q.limit == 0 {
		return nil
	}
	q.mu.Lock()
	defer q.mu.Unlock()
	if time.Since(q.measuredAt) > measureEvery {
		q.used = s.bytesUsed()
		q.measuredAt = time.Now()
	}
	if q.used >= q.limit {
		return ErrFull
	}
	q.used += blockSize
	return nil
}

func (s *Store) bytesUsed() int64 {
	var used int64
	folders, _ := s.files.list(".") // A folder that cannot be read is reported when it is listed.
	for _, path := range folders {
		in := folder(filepath.Base(path))
		if in == deletedFolder || in == undoFolder { // Deleting a game must make room.
			continue
		}
		files, _ := s.files.list(in)
		for _, file := range files {
			if stamp, err := s.files.stat(file); err == nil && !isOtherFile(file) {
				used += max(stamp.size, blockSize)
			}
		}
	}
	return used
}
