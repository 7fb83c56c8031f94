package host

import (
	"context"

	"arcade/ui/internal/table"
)

// Seat is a seat at a table as the screens use it: with the view that they are
// showing, which each move answers. It implements [kit.Seat].
type Seat[Move, View any] struct {
	table.Update[View]
	seat *table.Seat[Move, View]
}

// Sit returns a seat with its first view.
func Sit[Move, View any](seat *table.Seat[Move, View]) *Seat[Move, View] {
	return &Seat[Move, View]{seat.Look(), seat}
}

// Play makes a move, and has its view at once.
func (s *Seat[Move, View]) Play(move Move) error {
	update, err := s.seat.Play(s.Revision, move)
	if err == nil {
		s.Update = update
	}
	return err
}

// Await implements kit.Seat.
func (s *Seat[Move, View]) Await(ctx context.Context) (show func(), err error) {
	update, err := s.seat.Next(ctx)
	return func() {
		if update.Revision > s.Revision {
			s.Update = update
		}
	}, err
}

// Leave implements kit.Seat.
func (s *Seat[Move, View]) Leave() { s.seat.Leave() }
