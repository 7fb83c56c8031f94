package store

import (
	"context"
	"strings"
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

// Cause returns the root of an error, without the paths before it. It is cut from
// the text because the atomic writer does not wrap its errors.
func Cause(err error) string {
	if err == nil {
		return ""
	}
	parts := strings.Split(err.Error(), ": ")
	return parts[len(parts)-1]
}
