// Package store keeps games and settings on disk.
//
// A game is one file with one name for life. It lies in saves/ until it is
// finished and in history/ afterwards, and moves between them by a rename, so
// it can never be in both or in neither.
//
// Saving only queues. [Store.Flush] does the writing, on whichever goroutine
// calls it, so the screen never waits for the disk.
package store

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/adrg/xdg"
)

// Store is a data folder. Nothing is created in it until something is saved.
type Store struct {
	dir string

	// disk is held while files change, which keeps the writes in order.
	disk sync.Mutex

	mu    sync.Mutex
	queue []*task
	dirty bool
}

// task is a write that has yet to succeed.
type task struct {
	// owner is nil, or the slot whose later saves make this one needless.
	owner *Slot
	run   func() error
}

// DefaultDir returns $ARCADE_HOME, or else the platform's usual data folder.
func DefaultDir() string {
	return cmp.Or(os.Getenv("ARCADE_HOME"), filepath.Join(xdg.DataHome, "arcade"))
}

// New returns the store in a folder.
func New(dir string) *Store { return &Store{dir: dir} }

func (s *Store) enqueue(t *task) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if t.owner != nil {
		s.queue = slices.DeleteFunc(s.queue, func(old *task) bool { return old.owner == t.owner })
	}
	s.queue, s.dirty = append(s.queue, t), true
}

func (s *Store) hasQueued(owner *Slot) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.ContainsFunc(s.queue, func(t *task) bool { return t.owner == owner })
}

// Dirty reports whether anything has been queued since the last flush began.
func (s *Store) Dirty() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.dirty
}

// Flush writes everything queued and returns the first failure. What failed
// stays queued, so a disk that recovers loses nothing.
func (s *Store) Flush() error {
	s.disk.Lock()
	defer s.disk.Unlock()
	s.mu.Lock()
	tasks := slices.Clone(s.queue)
	s.dirty = false
	s.mu.Unlock()

	var first error
	for _, t := range tasks {
		if err := t.run(); err != nil {
			first = cmp.Or(first, err)
			continue
		}
		s.mu.Lock()
		s.queue = slices.DeleteFunc(s.queue, func(other *task) bool { return other == t })
		s.mu.Unlock()
	}
	return first
}
