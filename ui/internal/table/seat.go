package table

import (
	"context"
	"errors"
)

// Reasons for refusing a seat's move, besides the game's own.
var (
	ErrStale    = errors.New("someone else moved first")
	ErrWatching = errors.New("you are only watching")
	ErrLeft     = errors.New("you have left the game")
)

// Unordered marks a move that is as good whatever other seats have done since the view that it
// answers, such as placing one's own ships. It is still refused if it is repeated.
type Unordered interface{ Unordered() }

// Unsaved marks a move that only shows the others what a player is about to do. It is not saved, and
// makes nobody's view stale.
type Unsaved interface{ Unsaved() }

// Update is a view, with the revision that it shows.
type Update[View any] struct {
	View     View
	Revision Revision
}

// Seat is one keyboard's, or one computer's, place at a table.
type Seat[Move, View any] struct {
	table  *Table[Move, View]
	places Places

	// The table's mu guards these. shown is the latest revision given out, and played is the
	// revision that the seat's own latest move made.
	shown, played Revision
	left          bool
}

func (t *Table[Move, View]) newSeat(places Places) *Seat[Move, View] {
	return &Seat[Move, View]{table: t, places: places, shown: -1}
}

// Latest returns the newest view. At a table that shows only saved moves, it first waits for
// another seat's latest move to be saved.
func (s *Seat[Move, View]) Latest() Update[View] {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	for s.shown < t.revision && !t.mayShow() && t.ended == nil {
		_ = t.changed.Wait(context.Background(), &t.mu) // That context never ends.
	}
	return s.show()
}

// show needs the table's mu to be held.
func (s *Seat[Move, View]) show() Update[View] {
	s.shown = s.table.revision
	return Update[View]{View: s.table.game.View(s.places), Revision: s.shown}
}

// Play makes a move in answer to a revision, so that a stale or repeated move is refused. It queues
// a save, tells the other seats, and returns the view after the move. It never waits for the disk.
func (s *Seat[Move, View]) Play(answers Revision, move Move) (Update[View], error) {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := s.checkMove(answers, move); err != nil {
		return Update[View]{}, err
	}
	if err := t.game.Play(s.places, move); err != nil {
		return Update[View]{}, err
	}
	if _, unsaved := any(move).(Unsaved); unsaved {
		t.revision++
		t.changed.Broadcast()
	} else {
		t.commit()
	}
	s.played = t.revision
	return s.show(), nil
}

// checkMove returns why the table refuses a move before the game has seen it, or nil.
func (s *Seat[Move, View]) checkMove(answers Revision, move Move) error {
	if err := s.err(); err != nil {
		return err
	}
	if s.places == Watching {
		return ErrWatching
	}
	_, unordered := any(move).(Unordered)
	repeated := answers < s.played
	isCurrent := answers >= s.table.committed && answers <= s.table.revision
	if repeated || !isCurrent && !unordered {
		return ErrStale
	}
	return nil
}

// Next waits for a view newer than any that the seat has been given. A slow reader gets the newest
// view, and holds nobody up.
func (s *Seat[Move, View]) Next(ctx context.Context) (Update[View], error) {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	for s.err() == nil {
		if s.shown < t.revision && t.mayShow() {
			return s.show(), nil
		}
		if err := t.changed.Wait(ctx, &t.mu); err != nil {
			return Update[View]{}, err
		}
	}
	return Update[View]{}, s.err()
}

// err returns why the seat can no longer be used, or nil.
func (s *Seat[Move, View]) err() error {
	if s.left {
		return ErrLeft
	}
	return s.table.ended
}

// Leave gives the seat up. It is safe at any time, and more than once.
func (s *Seat[Move, View]) Leave() {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if s.left {
		return
	}
	s.left = true
	t.seats--
	t.changed.Broadcast()
	if t.seats == 0 {
		t.end(ErrClosed)
	}
}
