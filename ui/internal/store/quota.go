package store

import (
	"errors"
	"os"
	"sync"
	"time"
)

// ErrFull refuses a new game in a store that has used its allowance.
var ErrFull = errors.New("the space for games is used up; delete some in Records")

// quota bounds a store on a server. A game that has a file may always go on.
type quota struct {
	mu       sync.Mutex
	bytes    int64
	used     int64
	measured time.Time
}

// SetQuota limits the bytes that the store's games may take. It must be called before any use.
func (s *Store) SetQuota(bytes int64) { s.allowance.bytes = bytes }

// CheckQuota returns ErrFull if there is none for a new game. It reads the disk.
func (s *Store) CheckQuota() error {
	// Measuring takes a call for each file, so a server does it only now and then.
	const freshFor, blockSize = 10 * time.Second, 4096
	a := &s.allowance
	if a.bytes == 0 {
		return nil
	}
	a.mu.Lock()
	defer a.mu.Unlock()
	if time.Since(a.measured) > freshFor {
		a.used, a.measured = 0, time.Now()
		for _, in := range []folder{savesFolder, historyFolder} {
			files, _ := s.filesOnDisk(in) // A folder that cannot be read is named when it is listed.
			for _, file := range files {
				if info, err := os.Stat(s.path(file)); err == nil {
					a.used += max(info.Size(), blockSize)
				}
			}
		}
	}
	if a.used >= a.bytes {
		return ErrFull
	}
	a.used += blockSize
	return nil
}
