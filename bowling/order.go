package bowling

import (
	"errors"
	"slices"
)

// ErrOrder refuses an order of play that does not have each seat once.
var ErrOrder = errors.New("the order of play must have each bowler once")

// Call has a bowler bowl their next frame now. Nobody is skipped: the turn then goes
// back to whoever is furthest behind.
type Call struct {
	Seat Seat
}

func (m Call) apply(s *sheet) error {
	b, err := s.playingBowler(m.Seat)
	if err != nil {
		return err
	}
	b.backAfter = 0
	s.turn = m.Seat
	s.called = true
	return nil
}

// Swap has two bowlers change places in the order of play. They keep their seats.
type Swap struct {
	Seat, With Seat
}

func (m Swap) apply(s *sheet) error {
	a, err := s.bowler(m.Seat)
	if err != nil {
		return err
	}
	b, err := s.bowler(m.With)
	if err != nil {
		return err
	}
	a.rank, b.rank = b.rank, a.rank
	s.updateTurn()
	return nil
}

// Order returns the seats in order of play.
func (s *Session) Order() []Seat {
	order := make([]Seat, len(s.sheet.bowlers))
	for i := range s.sheet.bowlers {
		order[s.sheet.bowlers[i].rank] = Seat(i)
	}
	return order
}

// NextOrder returns the [Setup.Order] that keeps the order of play for another game.
func (s *Session) NextOrder() []Seat {
	if order := s.Order(); !slices.IsSorted(order) {
		return order
	}
	return nil
}

func checkOrder(order []Seat, players int) error {
	if len(order) == 0 {
		return nil
	}
	if len(order) != players {
		return ErrOrder
	}
	for seat := range Seat(players) {
		if !slices.Contains(order, seat) {
			return ErrOrder
		}
	}
	return nil
}
