package store

import (
	"context"
	"errors"
	"syscall"
)

// Failures says in a few words why something is not on disk. The zero value means
// that all is.
type Failures struct {
	Game, Settings string
}

// NextFailures waits until the failures differ from those known.
func (s *Store) NextFailures(ctx context.Context, known Failures) (Failures, error) {
	for {
		s.mu.Lock()
		now, changed := s.failures, s.failuresChanged
		s.mu.Unlock()
		if now != known {
			return now, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return known, ctx.Err()
		}
	}
}

func (s *Store) setFailures(now Failures) {
	if now != s.failures {
		close(s.failuresChanged)
		s.failures, s.failuresChanged = now, make(chan struct{})
	}
}

// Cause words why a write failed without naming any path, and returns "" for nil.
func Cause(err error) string {
	if err == nil {
		return ""
	}
	if errno, ok := errors.AsType[syscall.Errno](err); ok {
		return errno.Error()
	}
	if file, ok := errors.AsType[*FileError](err); ok {
		return file.Err.Error()
	}
	return withoutPath(err).Error()
}
