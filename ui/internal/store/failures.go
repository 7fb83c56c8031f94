package store

import "context"

// Failures says in a few words why a game or the settings are not on disk. The zero value means
// that everything is.
type Failures struct {
	Game, Settings string
}

// NextFailures waits until the store's failures differ from those known, and returns them.
func (s *Store) NextFailures(ctx context.Context, known Failures) (Failures, error) {
	for {
		s.mu.Lock()
		current := s.failures
		changed := s.failuresChanged
		s.mu.Unlock()
		if current != known {
			return current, nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return known, ctx.Err()
		}
	}
}

// setFailures needs mu to be held.
func (s *Store) setFailures(current Failures) {
	if current == s.failures {
		return
	}
	s.failures = current
	close(s.failuresChanged)
	s.failuresChanged = make(chan struct{})
}
