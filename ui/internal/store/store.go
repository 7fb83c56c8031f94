// Package store keeps games and settings on disk. It knows no game: it wraps what
// a game encodes in a versioned envelope, and hands it back to a [Codec].
//
// Saving only queues, and a goroutine of the store does the writing, so nobody
// waits for the disk. Reading changes no file, except to finish a batch that was killed.
package store

import (
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"
)

// retryAfter is how long a game that could not be saved waits for another try.
const retryAfter = 2 * time.Second

// Store is a data folder. Nothing is created in it until something is saved.
type Store struct {
	dir       string
	zone      *time.Location
	codecs    []Codec
	inMemory  bool
	allowance quota
	edition   atomic.Int64

	// disk is held while files change, which keeps the writes in order.
	disk   sync.Mutex
	writer sync.WaitGroup

	mu    sync.Mutex
	slots []*Slot
	edits []settingsEdit
	// deleted has those that no disk keeps.
	deleted []stored
	// dirty is set by whatever was queued after the latest flush began.
	dirty, writing, closed bool
	retry                  *time.Timer
	failures               Failures
	// failuresChanged is closed, and replaced, when they do.
	failuresChanged chan struct{}
}

// New returns the store in a folder. It writes times in the zone given.
func New(dir string, zone *time.Location, codecs ...Codec) *Store {
	return &Store{dir: dir, zone: zone, codecs: codecs, failuresChanged: make(chan struct{})}
}

// Generation changes whenever this store changes a game, so that what was made of a listing
// can tell that it is stale.
func (s *Store) Generation() int64 { return s.edition.Load() }

// Zone returns the one that the store writes times in.
func (s *Store) Zone() *time.Location { return s.zone }

func (s *Store) path(file string) string { return filepath.Join(s.dir, file) }

// queue makes a change to what is waiting to be written, and has it written.
func (s *Store) queue(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.dirty = true
	if !s.writing && !s.closed {
		s.writing = true
		s.writer.Go(s.writeBehind)
	}
}

func (s *Store) writeBehind() {
	for s.keepWriting() {
		_ = s.Flush() // Whoever cares is told by NextFailures.
	}
}

func (s *Store) keepWriting() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.writing = s.dirty && !s.closed
	return s.writing
}

// Flush writes everything queued, and returns why a game could not be. What failed
// stays queued and is tried again, so a disk that recovers loses nothing.
func (s *Store) Flush() error {
	if s.inMemory {
		s.forget()
		return nil
	}
	s.disk.Lock()
	defer s.disk.Unlock()
	s.mu.Lock()
	var slots []*Slot
	for _, slot := range s.slots {
		if slot.pending != nil || slot.closed {
			slots = append(slots, slot)
		}
	}
	s.dirty = false
	s.mu.Unlock()

	gameErr, settingsErr := inParallel(slots, (*Slot).flush), s.flushSettings()

	s.mu.Lock()
	defer s.mu.Unlock()
	s.setFailures(Failures{Game: Cause(gameErr), Settings: Cause(settingsErr)})
	s.stopRetrying()
	if gameErr != nil && !s.closed {
		s.retry = time.AfterFunc(retryAfter, func() { s.queue(func() {}) })
	}
	return gameErr
}

func (s *Store) stopRetrying() {
	if s.retry != nil {
		s.retry.Stop()
	}
}

// Close makes a last try at whatever is queued, and lets go of every game. It
// returns why a game could not be saved.
func (s *Store) Close() error {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.writer.Wait()
	err := s.Flush()

	s.disk.Lock()
	defer s.disk.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range s.slots {
		slot.unlock()
	}
	s.slots = nil
	return err
}
