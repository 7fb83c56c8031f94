package store

import (
	"time"

	"arcade/ui/internal/dates"
)

// Slot is an open game: the sole right to write its file. Its methods queue, and never wait for
// the disk.
type Slot struct {
	store *Store
	id    ID
	// runTag names the [saveRun] of the saves made through this slot.
	runTag string

	// The store's mu guards these.
	envelope envelope
	// everFinished stays set once the game has been finished, so that a correction keeps its date.
	everFinished bool
	// in is the folder for the game as it was last saved, and empty is set if nothing had happened in it.
	in      folder
	empty   bool
	pending *snapshot
	closed  bool
	// queued is the latest save, and tried the latest that has been written or has failed with writeErr.
	queued, tried SaveNumber
	writeErr      error
	onWrite       func()

	// The store's writeMu guards these. unlock is nil while the slot holds no lock.
	unlock func()
	own    ownFiles
	// opened is the digest of the file that the game was opened from.
	opened digest
	// reservation is nil unless the slot has been given one to keep.
	reservation *Reservation
}

// snapshot is a state of a game that is waiting to be written.
type snapshot struct {
	envelope
	// file is "" for a game that should have none.
	file string
	// err is set if the game could not be encoded.
	err    error
	number SaveNumber
}

// SaveNumber counts the saves made through one slot, from 1.
type SaveNumber int

// NewSlot returns a slot for a new game, which never replaces another. It does not touch the disk.
func (s *Store) NewSlot(kind Kind) *Slot {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addSlot(NewID(kind))
}

// addSlot needs mu to be held.
func (s *Store) addSlot(id ID) *Slot {
	slot := &Slot{store: s, id: id, runTag: randomTag(), envelope: envelope{ID: id}, own: ownFiles{}}
	s.slots[id] = slot
	return slot
}

func (s *Store) isOpen(id ID) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	slot := s.slots[id]
	return slot != nil && !slot.closed
}

// ID returns the identity of the slot's game.
func (sl *Slot) ID() ID { return sl.id }

// Played returns the time of the game's latest move.
func (sl *Slot) Played() time.Time {
	sl.store.mu.Lock()
	defer sl.store.mu.Unlock()
	return sl.envelope.Played
}

// Save queues the game as it stands now.
func (sl *Slot) Save(game Game) (number SaveNumber) {
	sl.store.queue(func() { number = sl.takeSnapshot(game) })
	return number
}

// SaveAs is Save for a game that was played at another time.
func (sl *Slot) SaveAs(game Game, played dates.When) {
	sl.store.queue(func() {
		sl.envelope.setPlayed(played)
		sl.everFinished = game.Finished()
		sl.takeSnapshot(game)
	})
}

// takeSnapshot encodes the game into the slot's envelope, and queues that. It needs the store's mu.
func (sl *Slot) takeSnapshot(game Game) SaveNumber {
	if !sl.everFinished {
		sl.envelope.setPlayed(dates.When{At: sl.store.Now()})
	}
	sl.everFinished = sl.everFinished || game.Finished()
	sl.envelope.Reopened = sl.everFinished && !game.Finished()
	sl.in = folderFor(game)
	sl.empty = game.Empty()
	filled, err := sl.envelope.withGame(game)
	if err == nil {
		sl.envelope = filled
	}
	return sl.queueSnapshot(err)
}

// queueSnapshot makes the slot's envelope the next thing to write. It needs the store's mu.
func (sl *Slot) queueSnapshot(encodingErr error) SaveNumber {
	sl.store.generation.Add(1)
	sl.envelope.header = currentHeader
	sl.envelope.Saved = sl.store.Now()
	sl.envelope.SaveRuns = withOneMoreSave(sl.envelope.SaveRuns, sl.runTag)
	sl.queued++
	sl.pending = &snapshot{envelope: sl.envelope, err: encodingErr, number: sl.queued}
	if sl.in != "" && (!sl.empty || sl.envelope.Members != nil) {
		sl.pending.file = sl.in.newFile(sl.id.fileName())
	}
	return sl.queued
}

// Discard has the game's file removed.
func (sl *Slot) Discard() { sl.store.queue(func() { sl.pending = &snapshot{number: sl.queued} }) }

// OnWrite has a function called after each try at writing the game. It is called on a goroutine of
// the store, and must not wait for the store to read or write anything.
func (sl *Slot) OnWrite(tried func()) {
	sl.store.mu.Lock()
	defer sl.store.mu.Unlock()
	sl.onWrite = tried
}

// Tried returns the latest save that the store has tried to write, and why that failed, if it did.
func (sl *Slot) Tried() (SaveNumber, error) {
	sl.store.mu.Lock()
	defer sl.store.mu.Unlock()
	return sl.tried, sl.writeErr
}

// Close lets others open the game, once all of it has been written.
func (sl *Slot) Close() { sl.store.queue(func() { sl.closed = true }) }

// flush writes what is pending, and drops a closed slot that has nothing more to write.
func (sl *Slot) flush() error {
	s := sl.store
	s.mu.Lock()
	next := sl.pending
	if sl.closed {
		defer sl.reservation.Release()
	}
	s.mu.Unlock()

	if next != nil {
		err := sl.write(next)
		sl.reportWrite(next.number, err)
		if err != nil {
			return err
		}
	}

	s.mu.Lock()
	if sl.pending == next { // Otherwise a newer state was queued during the write.
		sl.pending = nil
	}
	done := sl.closed && sl.pending == nil
	if done {
		delete(s.slots, sl.id)
	}
	s.mu.Unlock()
	if done {
		sl.releaseLock()
	}
	return nil
}

func (sl *Slot) reportWrite(number SaveNumber, err error) {
	sl.store.mu.Lock()
	sl.tried = number
	sl.writeErr = err
	onWrite := sl.onWrite
	sl.store.mu.Unlock()
	if onWrite != nil {
		onWrite()
	}
}

func (sl *Slot) releaseLock() {
	sl.reservation.Release()
	if sl.unlock != nil {
		sl.unlock()
		sl.unlock = nil
	}
}
