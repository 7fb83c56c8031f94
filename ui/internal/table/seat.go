package table

import (
	"cmp"
	"context"
	"errors"
	"slices"
)

// Reasons for refusing a seat's move, besides the game's own.
var (
	ErrStale    = errors.New("someone else moved first")
	ErrWatching = errors.New("you are only watching")
	ErrLeft     = errors.New("you have left the game")
)

// Update is a view, with the revision that it shows.
type Update[View any] struct {
	View     View
	Revision Revision
	// Edition puts updates in order, of which several may show one revision.
	Edition int
	// Roster is nil unless friends have been invited.
	Roster *Roster
}

// Seat is one keyboard's, or one computer's, way into a table.
type Seat[Move, View any] struct {
	table  *Table[Move, View]
	places Places

	// These are guarded by the table's mu. seen is the newest edition given out, and played
	// the revision that the seat's latest move made.
	seen   int
	played Revision
	// lost is why the seat is no longer at the table.
	lost   error
	member int
	name   string
}

func (t *Table[Move, View]) newSeat(places Places) *Seat[Move, View] {
	return &Seat[Move, View]{table: t, places: places, seen: -1}
}

// Latest returns the newest view.
func (s *Seat[Move, View]) Latest() Update[View] {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	return s.look()
}

func (s *Seat[Move, View]) look() Update[View] {
	s.seen = s.table.edition
	return Update[View]{s.table.game.View(s.places), s.table.revision, s.seen, s.company()}
}

// Play makes a move in answer to a revision, so that a stale or repeated one is
// refused. It saves the game, tells the other seats, and returns the view after it.
func (s *Seat[Move, View]) Play(answers Revision, move Move) (Update[View], error) {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	err := s.gone()
	_, unordered := any(move).(Unordered)
	switch {
	case err != nil:
	case s.places == Watching:
		err = ErrWatching
	case answers != t.revision && (!unordered || answers < s.played):
		err = ErrStale
	default:
		err = t.game.Play(s.places, move)
	}
	if err != nil {
		return Update[View]{}, err
	}
	t.revision++
	s.played = t.revision
	t.save()
	t.tell()
	return s.look(), nil
}

// Next waits for a view newer than any that the seat has been given. A slow reader
// gets the newest, and holds nobody up. In company, a move shows only once the disk has
// had it or has refused it.
func (s *Seat[Move, View]) Next(ctx context.Context) (Update[View], error) {
	for {
		update, changed, err := s.poll()
		if changed == nil {
			return update, err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return Update[View]{}, ctx.Err()
		}
	}
}

// poll returns a newer view, or why there will be none, or what to wait on.
func (s *Seat[Move, View]) poll() (Update[View], <-chan struct{}, error) {
	s.table.mu.Lock()
	defer s.table.mu.Unlock()
	switch err := s.gone(); {
	case err != nil:
		return Update[View]{}, nil, err
	case s.seen < s.table.edition && (s.table.company == nil || s.table.company.tried == s.table.company.saves):
		return s.look(), nil, nil
	default:
		return Update[View]{}, s.table.changed, nil
	}
}

func (s *Seat[Move, View]) gone() error {
	return cmp.Or(s.lost, s.table.ended)
}

// Leave gives the seat up. It is safe at any time, and more than once.
func (s *Seat[Move, View]) Leave() {
	t := s.table
	t.mu.Lock()
	defer t.mu.Unlock()
	if s.lost != nil {
		return
	}
	s.lost, t.seats = ErrLeft, slices.DeleteFunc(t.seats, func(other *Seat[Move, View]) bool { return other == s })
	t.closeIfEmpty()
	t.tell()
}
