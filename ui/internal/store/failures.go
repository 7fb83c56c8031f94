package store

import "context"

// Failures says in a few words why a game or the settings are not on disk. The zero value means
// that everything is.
type Failures struct {
	Game, Settings string
}

// NextFailures waits until the store's failures differ from those known, and returns them.
func (s *Store) NextFailures(ctx context.Context, known Failures) (Failures, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for s.failures == known {
		if err := s.flushed.Wait(ctx, &s.mu); err != nil {
			return known, err
		}
	}
	return s.failures, nil
}
