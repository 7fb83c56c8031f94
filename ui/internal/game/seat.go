package game

import (
	"context"

	"arcade/ui/internal/table"
)

// Seat is a seat at a table as the screens use it: with the view that they are
// showing, which each move answers. It implements [kit.Seat] and [Sociable].
type Seat[Move, View any] struct {
	table.Update[View]
	seat  *table.Seat[Move, View]
	venue *Venue
}

// Sociable is a seat as the root uses it, for all that concerns the other people there.
type Sociable interface {
	// Friends is nil at a table to which nobody has been invited.
	Friends() *table.Company
	Run(table.Errand) error
	Venue() *Venue
	SetVenue(*Venue)
}

// Venue is where a table's invitations lead.
type Venue struct {
	// Hosts are this machine's likely names, the likeliest first.
	Hosts       []string
	Port        int
	Fingerprint string
	// Close, if set, is called when the seat is left.
	Close func()
}

// Sit returns a seat with its first view.
func Sit[Move, View any](seat *table.Seat[Move, View]) *Seat[Move, View] {
	return &Seat[Move, View]{Update: seat.Look(), seat: seat}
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
func (s *Seat[Move, View]) Await(ctx context.Context) (show func() bool, err error) {
	update, err := s.seat.Next(ctx)
	return func() bool {
		moved := update.Revision > s.Revision
		if update.Edition > s.Edition {
			s.Update = update
		}
		return moved
	}, err
}

// Leave implements kit.Seat.
func (s *Seat[Move, View]) Leave() {
	if s.venue != nil && s.venue.Close != nil {
		s.venue.Close()
	}
	s.seat.Leave()
}

// Friends implements Sociable.
func (s *Seat[Move, View]) Friends() *table.Company { return s.Company }

// Run implements Sociable.
func (s *Seat[Move, View]) Run(errand table.Errand) error {
	err := s.seat.Run(errand)
	if err == nil {
		s.Update = s.seat.Look()
	}
	return err
}

// Venue implements Sociable.
func (s *Seat[Move, View]) Venue() *Venue { return s.venue }

// SetVenue implements Sociable.
func (s *Seat[Move, View]) SetVenue(venue *Venue) { s.venue = venue }
