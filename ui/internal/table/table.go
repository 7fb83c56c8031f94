// Package table is the one owner of a game in play. Players hold seats at a table: they send
// moves and are given views, and never touch the game or its file.
//
// The package knows no game, nothing of the screen, and nothing of who the players are.
package table

import (
	"errors"
	"sync"

	"arcade/ui/internal/notify"
	"arcade/ui/internal/store"
)

// ErrClosed refuses a seat at a table that everyone has left.
var ErrClosed = errors.New("that game is no longer being played")

// Game is the rules and state of one game. The table calls one method at a time.
type Game[Move, View any] interface {
	// Play makes a move for whoever holds some places. A refused move changes nothing.
	Play(by Places, move Move) error
	// View returns what the holder of some places may know. It shares nothing that a later
	// move changes.
	View(of Places) View
	// Record returns the game as it is saved.
	Record() store.Game
}

// Revision counts the changes made to a game since its table was opened.
type Revision int

// Any is a [Table] of any game, for the packages that hand out seats without knowing the game.
type Any interface {
	SitAny(Places) (AnySeat, error)
	Slot() *store.Slot
	Save()
	ShowOnlySavedMoves(onWrite func())
}

// AnySeat is a [Seat] of any game. The game's own module knows its type.
type AnySeat interface {
	Leave()
}

// Table is a game in play. It is safe for use by many goroutines.
type Table[Move, View any] struct {
	slot *store.Slot

	mu   sync.Mutex
	game Game[Move, View]
	// committed is the latest revision that was not made by an [Unsaved] move.
	revision, committed Revision
	// seats counts the people's seats, which keep the table open. A computer's does not.
	seats int
	// onlySaved is set by ShowOnlySavedMoves, and lastSave is the save of the latest revision.
	onlySaved bool
	lastSave  store.SaveNumber
	// ended is why the table is closed, and nil while it is open.
	ended error
	// changed is broadcast whenever a waiting seat should look again.
	changed notify.Cond
}

// New opens a table. It saves every move to the slot, and closes the slot when the last person leaves.
func New[Move, View any](game Game[Move, View], slot *store.Slot) *Table[Move, View] {
	return &Table[Move, View]{game: game, slot: slot}
}

// Slot returns the slot that the game is saved to.
func (t *Table[Move, View]) Slot() *store.Slot { return t.slot }

// Sit takes a seat that plays for some places, or that watches if there are none.
func (t *Table[Move, View]) Sit(places Places) (*Seat[Move, View], error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ended != nil {
		return nil, t.ended
	}
	t.seats++
	return t.newSeat(places), nil
}

// SitAny is [Table.Sit] for a caller that does not know the game.
func (t *Table[Move, View]) SitAny(places Places) (AnySeat, error) {
	seat, err := t.Sit(places)
	if err != nil {
		return nil, err
	}
	return seat, nil
}

// ShowOnlySavedMoves keeps each move from the other seats until the store has written it, or has
// failed to. A crash then cannot take back a move that an opponent has seen. The function is called
// after each try at writing, as [store.Slot.OnWrite] says.
func (t *Table[Move, View]) ShowOnlySavedMoves(onWrite func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.onlySaved = true
	t.slot.OnWrite(func() {
		onWrite()
		t.mu.Lock()
		defer t.mu.Unlock()
		t.changed.Broadcast()
	})
}

// Save saves the game as it stands, which a table otherwise does only after a change.
func (t *Table[Move, View]) Save() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.lastSave = t.slot.Save(t.game.Record())
}

// Change runs a change to the game that is no seat's move, such as a new name. Unless that returns
// an error, the game is saved and every seat gets a new view.
func (t *Table[Move, View]) Change(change func() error) error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ended != nil {
		return t.ended
	}
	if err := change(); err != nil {
		return err
	}
	t.commit()
	return nil
}

// WithLock runs a function while no move can be made, so that it may read the game, or set the game
// up before anyone is seated.
func (t *Table[Move, View]) WithLock(use func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	use()
}

// The methods below need mu to be held.

// commit follows a change to the game.
func (t *Table[Move, View]) commit() {
	t.revision++
	t.committed = t.revision
	t.lastSave = t.slot.Save(t.game.Record())
	if !t.onlySaved { // Otherwise the seats are woken by the write.
		t.changed.Broadcast()
	}
}

// mayShow reports whether the latest revision may be shown to a seat that did not make it.
func (t *Table[Move, View]) mayShow() bool {
	if !t.onlySaved {
		return true
	}
	tried, _ := t.slot.Tried()
	return tried >= t.lastSave
}

func (t *Table[Move, View]) end(reason error) {
	if t.ended != nil {
		return
	}
	t.ended = reason
	t.slot.Close()
	t.changed.Broadcast()
}
