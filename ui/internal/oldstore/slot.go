package store

import (
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"time"

	"github.com/gofrs/flock"
)

// Slot is this process's sole right to write one game.
type Slot struct {
	store *Store
	id    ID

	// The fields below are guarded by the store's disk lock.
	lock *flock.Flock
	// in is the folder that holds the file, or "" if there is none.
	in folder
}

// snapshot is a game ready to write. A nil one means that it should have no file.
type snapshot struct {
	file *gameFile
	home folder
}

// NewSlot returns a slot for a new game, which never replaces another.
func (s *Store) NewSlot(kind Kind) *Slot {
	return &Slot{store: s, id: newID(kind, time.Now(), rand.Text()[:8])}
}

// Claim opens a stored game for play.
func (s *Store) Claim(id ID) (*Slot, Entry, error) {
	_ = s.Flush() // This process may have just let go of it. Failures are reported where they are saved.
	s.disk.Lock()
	defer s.disk.Unlock()
	// Any other failure to lock is a read-only disk, where the game can still be played.
	lock, err := s.lockGame(id)
	if errors.Is(err, ErrInUse) {
		return nil, Entry{}, err
	}
	slot := &Slot{store: s, id: id, lock: lock, in: savesFolder}
	entry, err := s.readGame(savesFolder, id)
	if errors.Is(err, fs.ErrNotExist) {
		slot.in = historyFolder
		entry, err = s.readGame(historyFolder, id)
	}
	if err != nil {
		slot.unlock()
		if errors.Is(err, fs.ErrNotExist) {
			err = ErrGone
		}
		return nil, Entry{}, err
	}
	slot.sweep()
	return slot, entry, nil
}

// ErrGone refuses a game that has been deleted since it was listed.
var ErrGone = errors.New("that game is no longer there")

// Delete removes a stored game for good.
func (s *Store) Delete(id ID) error {
	slot, _, err := s.Claim(id)
	if err != nil {
		return err
	}
	s.disk.Lock()
	defer s.disk.Unlock()
	defer slot.unlock()
	return slot.write(nil)
}

// ID returns the name of the slot's game.
func (sl *Slot) ID() ID { return sl.id }

// Save queues the game as it stands now.
func (sl *Slot) Save(game Game) {
	var next *snapshot
	if !game.blank() {
		next = &snapshot{file: encodeGame(game, time.Now()), home: savesFolder}
		if game.Finished() {
			next.home = historyFolder
		}
	}
	sl.store.enqueue(&task{owner: sl, run: func() error { return sl.write(next) }})
}

// Close lets other processes open the game, once all of it has been written.
func (sl *Slot) Close() {
	sl.store.enqueue(&task{run: func() error {
		if sl.store.hasQueued(sl) {
			return errUnsaved
		}
		sl.unlock()
		return nil
	}})
}

var errUnsaved = errors.New("the game is not saved yet")

func (sl *Slot) unlock() {
	if sl.lock != nil {
		unlockGame(sl.lock)
		sl.lock = nil
	}
}

// Add stores a finished game from elsewhere under its own name and date. It
// reports false, and changes nothing, if a file has that name already.
func (s *Store) Add(entry Entry) (bool, error) {
	s.disk.Lock()
	defer s.disk.Unlock()
	lock, err := s.lockGame(entry.ID)
	if errors.Is(err, ErrInUse) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer unlockGame(lock)
	for _, in := range []folder{savesFolder, historyFolder} {
		if _, err := os.Lstat(s.path(in.file(entry.ID))); err == nil {
			return false, nil
		}
	}
	err = writeDocument(s.path(historyFolder.file(entry.ID)), encodeGame(entry.Game, entry.Updated))
	return err == nil, err
}
