// Package store keeps games and settings in a data folder, with one JSON file for each game.
// Every save gives the file a new name, so that an old backup can replace nothing newer.
// It knows no game: it wraps what a game encodes in a versioned envelope, and hands that back
// to the game's [Codec].
//
// Saving only queues a write, which a goroutine of the store carries out, so nobody waits for
// the disk. Reading changes no file, except to finish a batch that a killed program had begun.
package store

import (
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"arcade/ui/internal/notify"
)

// retryAfter is how long a game that could not be saved waits for another try.
const retryAfter = 2 * time.Second

// Store is a data folder. Nothing is created in it until something is saved.
type Store struct {
	files   backend
	zone    *time.Location
	clock   clock
	codecs  map[Kind]Codec
	quota   quota
	oneCore bool
	index   fileIndex
	// unwritten holds the journals of deletions that the disk had no room for.
	unwritten memory
	// journals is how many changes can be undone, beside deletions.
	journals   int
	generation atomic.Int64

	// writeMu is held while files change, which keeps the writes in order. It is taken before mu.
	writeMu sync.Mutex
	writer  sync.WaitGroup

	mu sync.Mutex
	// slots holds the games that are open, and closed ones that have yet to be written.
	slots map[ID]*Slot
	// settingsEdits holds the changes that have yet to be made to the settings file.
	settingsEdits []settingsEdit
	// dirty is set if anything has been queued since the latest flush began.
	dirty bool
	// writing is set while the goroutine that flushes is running.
	writing  bool
	closed   bool
	retry    *time.Timer
	failures Failures
	// flushed is broadcast after each flush, which may have changed failures.
	flushed notify.Cond
}

// New returns the store in a folder. It writes times in the zone given.
func New(dir string, zone *time.Location, codecs ...Codec) *Store {
	return newStore(disk{dir: dir}, maxJournals, zone, codecs)
}

// InMemory returns a store that touches no disk, and keeps only its latest games.
func InMemory(zone *time.Location, codecs ...Codec) *Store {
	return newStore(&memory{}, 1, zone, codecs)
}

func newStore(files backend, journals int, zone *time.Location, codecs []Codec) *Store {
	s := &Store{files: files, journals: journals, zone: zone, codecs: map[Kind]Codec{}, slots: map[ID]*Slot{}}
	for _, codec := range codecs {
		s.codecs[codec.Kind] = codec
	}
	return s
}

// Generation changes whenever this store changes a game, so that whoever holds a listing can
// tell that it is out of date.
func (s *Store) Generation() int64 { return s.generation.Load() }

// Zone returns the time zone that the store writes times in.
func (s *Store) Zone() *time.Location { return s.zone }

// queue runs a change to what is waiting to be written, with mu held, and has the result written.
func (s *Store) queue(change func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change()
	s.dirty = true
	if !s.writing && !s.closed {
		s.writing = true
		s.writer.Go(s.flushUntilClean)
	}
}

func (s *Store) flushUntilClean() {
	for s.needsFlush() {
		_ = s.Flush() // NextFailures reports the error to whoever shows it.
	}
}

// needsFlush reports whether anything is queued. If not, it notes that the goroutine is ending.
func (s *Store) needsFlush() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.writing = s.dirty && !s.closed
	return s.writing
}

// Flush writes everything queued, and returns why a game could not be written. What failed
// stays queued and is tried again, so a disk that recovers loses nothing.
func (s *Store) Flush() error {
	s.writeMu.Lock()
	defer s.writeMu.Unlock()

	gameErr := inParallel(s.takeDirtySlots(), (*Slot).flush)
	settingsErr := s.flushSettings()

	s.mu.Lock()
	defer s.mu.Unlock()
	s.failures = Failures{Game: Cause(gameErr), Settings: Cause(settingsErr)}
	s.flushed.Broadcast()
	if s.retry != nil {
		s.retry.Stop()
	}
	if gameErr != nil && !s.closed {
		s.retry = time.AfterFunc(retryAfter, func() { s.queue(func() {}) })
	}
	return gameErr
}

// takeDirtySlots returns the slots that a flush has work for, and clears the dirty flag.
func (s *Store) takeDirtySlots() []*Slot {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dirty = false
	var slots []*Slot
	for _, slot := range s.slots {
		if slot.pending != nil || slot.closed {
			slots = append(slots, slot)
		}
	}
	return slots
}

// Close makes a last try at whatever is queued, and unlocks every game. It returns why a game
// could not be saved.
func (s *Store) Close() error {
	s.mu.Lock()
	s.closed = true
	s.mu.Unlock()
	s.writer.Wait()
	err := s.Flush()

	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, slot := range s.slots {
		slot.releaseLock()
	}
	clear(s.slots)
	return err
}

// writeFile writes a file, unless it is too large to be read back.
func (s *Store) writeFile(file string, data []byte) error {
	if err := checkSize(data); err != nil {
		return err
	}
	return s.files.write(file, data)
}

func checkSize(data []byte) error {
	if len(data) > maxFileSize {
		return fmt.Errorf("the file would be %w", ErrTooLarge)
	}
	return nil
}

// inParallel writes several files at once, since a disk syncs many in little more time than one.
// It tries every item, and returns the first error.
func inParallel[Item any](items []Item, write func(Item) error) error {
	const maxAtOnce = 32
	var writers errgroup.Group
	writers.SetLimit(maxAtOnce)
	for _, item := range items {
		writers.Go(func() error { return write(item) })
	}
	return writers.Wait()
}
