package store

import (
	"slices"
	"time"

	"arcade/ui/internal/dates"

	"github.com/gofrs/flock"
)

// Slot is the sole right to write one game.
type Slot struct {
	store *Store
	id    ID
	// sitting tags the saves made through this slot.
	sitting string

	// These are guarded by the store's mu.
	envelope envelope
	// finished stays set once the game has been, so that mending it keeps its date.
	finished bool
	pending  *snapshot
	closed   bool

	// These are guarded by the store's disk lock.
	lock *flock.Flock
	own  ownFiles
}

// snapshot is a game waiting to be written.
type snapshot struct {
	envelope
	// in is "" for a game that should have no file.
	in  folder
	err error
	// written may be nil.
	written func(error)
}

// NewSlot returns a slot for a new game, which never replaces another. It does not
// touch the disk.
func (s *Store) NewSlot(kind Kind) *Slot {
	id := newID(kind)
	return s.open(&Slot{id: id, envelope: envelope{ID: id}})
}

func (s *Store) open(slot *Slot) *Slot {
	s.mu.Lock()
	defer s.mu.Unlock()
	slot.store, slot.sitting, slot.own = s, randomTag(), ownFiles{}
	s.slots = append(s.slots, slot)
	return slot
}

// ID returns the identity of the slot's game.
func (sl *Slot) ID() ID { return sl.id }

// Save queues the game as it stands now.
func (sl *Slot) Save(game Game) { sl.store.queue(func() { sl.snapshot(game) }) }

func (sl *Slot) snapshot(game Game) {
	sl.store.edition.Add(1)
	sl.envelope.Saved = time.Now().In(sl.store.zone)
	sl.envelope.SaveRuns = oneMoreSave(sl.envelope.SaveRuns, sl.sitting)
	if !sl.finished {
		sl.envelope.Played, sl.envelope.DateOnly = sl.envelope.Saved, false
	}
	sl.finished = sl.finished || game.Finished()
	sl.pending = &snapshot{}
	if !game.Empty() || sl.envelope.Party != nil {
		sl.pending.in = folderFor(game)
		sl.pending.envelope, sl.pending.err = sl.envelope.sealed(game)
	}
}

// SaveAs is Save for a game that was played at another time.
func (sl *Slot) SaveAs(game Game, played dates.When) {
	sl.store.queue(func() {
		sl.envelope.Played, sl.envelope.DateOnly, sl.finished = played.At, played.DateOnly, game.Finished()
		sl.snapshot(game)
	})
}

// Close lets others open the game, once all of it has been written.
func (sl *Slot) Close() { sl.store.queue(func() { sl.closed = true }) }

// flush writes what is pending, and lets go of a slot that is done with.
func (sl *Slot) flush() error {
	s := sl.store
	s.mu.Lock()
	next := sl.pending
	s.mu.Unlock()
	if next != nil {
		err := sl.write(next)
		if next.written != nil {
			next.written(err)
		}
		if err != nil {
			return err
		}
	}

	s.mu.Lock()
	if sl.pending == next {
		sl.pending = nil
	}
	done := sl.closed && sl.pending == nil
	if done {
		s.slots = slices.DeleteFunc(s.slots, func(other *Slot) bool { return other == sl })
	}
	s.mu.Unlock()
	if done {
		sl.unlock()
	}
	return nil
}

func (sl *Slot) unlock() {
	unlockGame(sl.lock)
	sl.lock = nil
}
