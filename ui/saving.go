package ui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	store "arcade/ui/internal/oldstore"
)

// flushed is the outcome of writing what the screens queued.
type flushed struct{ err error }

// saver writes in the background whatever the screens have queued, one flush at
// a time so that the outcomes arrive in order.
type saver struct {
	store   *store.Store
	writing bool
	failure error
}

func (s *saver) next() tea.Cmd {
	if s.writing || !s.store.Dirty() {
		return nil
	}
	s.writing = true
	return func() tea.Msg { return flushed{s.store.Flush()} }
}

func (s *saver) done(msg flushed) { s.writing, s.failure = false, msg.err }

// reason returns the root cause of the failure, without the paths before it. It
// is cut from the text because the atomic writer does not wrap its errors.
func (s *saver) reason() string {
	parts := strings.Split(s.failure.Error(), ": ")
	return parts[len(parts)-1]
}
