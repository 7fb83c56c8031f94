// Package table is the one owner of a game in play. Players hold seats at it: they
// send moves and are given views, and never touch the game or its file.
//
// It knows no game, and nothing of the screen.
package table

import (
	"errors"
	"sync"

	"arcade/ui/internal/store"
)

// ErrClosed refuses a seat at a table that everyone has left.
var ErrClosed = errors.New("that game is no longer being played")

// Game is the rules and state of one game. The table calls one method at a time.
type Game[Move, View any] interface {
	// Play makes a move for whoever holds some places. A refused move changes nothing.
	Play(by Places, move Move) error
	// View returns what the holder of some places may know. It shares nothing that
	// a later move changes.
	View(of Places) View
	// Record returns the game as it is saved.
	Record() store.Game
}

// Revision counts the moves made since the table was opened.
type Revision int

// Table is a game in play. It is safe for use by many goroutines, and none of its
// methods waits for the disk.
type Table[Move, View any] struct {
	mu       sync.Mutex
	slot     *store.Slot
	game     Game[Move, View]
	revision Revision
	// edition counts all changes: the moves, and who is there and what they say.
	edition int
	// seats are the people's, which keep the table open.
	seats []*Seat[Move, View]
	// company is nil unless friends have been invited.
	company *party
	// ended is why the table is closed, and nil while it is open.
	ended error
	// changed is closed, and replaced, whenever a waiting seat should look again.
	changed chan struct{}
}

// New opens a table, which saves every move to the slot, and closes that when the
// last person leaves.
func New[Move, View any](game Game[Move, View], slot *store.Slot) *Table[Move, View] {
	return &Table[Move, View]{game: game, slot: slot, changed: make(chan struct{})}
}

// Sit takes a seat that plays for some places, or watches if there are none.
func (t *Table[Move, View]) Sit(places Places) (*Seat[Move, View], error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.ended != nil {
		return nil, t.ended
	}
	return t.sit(places), nil
}

// SitFirst is Sit at a table that nobody can have left yet.
func (t *Table[Move, View]) SitFirst(places Places) *Seat[Move, View] {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.sit(places)
}

func (t *Table[Move, View]) sit(places Places) *Seat[Move, View] {
	t.seats = append(t.seats, t.newSeat(places))
	return t.seats[len(t.seats)-1]
}

func (t *Table[Move, View]) save() {
	if t.company == nil {
		t.slot.Save(t.game.Record())
	} else {
		t.saveShared()
	}
}

func (t *Table[Move, View]) tell() {
	t.edition++
	t.wake()
}

func (t *Table[Move, View]) wake() {
	close(t.changed)
	t.changed = make(chan struct{})
}

func (t *Table[Move, View]) end(why error) {
	if t.ended == nil {
		t.ended = why
		if t.company != nil && !t.report() {
			t.slot.Discard()
		}
		t.slot.Close()
		t.tell()
	}
}

func (t *Table[Move, View]) closeIfEmpty() {
	if len(t.seats) == 0 {
		t.end(ErrClosed)
	}
}
