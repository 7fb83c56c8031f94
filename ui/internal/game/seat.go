package game

import (
	"context"

	"arcade/ui/internal/table"
)

// Client is a seat at a table as the screens use it: with the view that they are
// showing, which each move answers. It implements [kit.Client] and [PartyClient].
type Client[Move, View any] struct {
	table.Update[View]
	seat     *table.Seat[Move, View]
	endpoint *Endpoint
}

// PartyClient is a seat as the root uses it, for all that concerns the other people there.
type PartyClient interface {
	// Friends is nil at a table to which nobody has been invited.
	Friends() *table.Roster
	Run(table.Command) error
	Endpoint() *Endpoint
	SetEndpoint(*Endpoint)
}

// Endpoint is where a table's invitations lead.
type Endpoint struct {
	// Hosts are this machine's likely names, the likeliest first.
	Hosts       []string
	Port        int
	Fingerprint string
	// Close, if set, is called when the seat is left.
	Close func()
}

// NewClient returns a seat with its first view.
func NewClient[Move, View any](seat *table.Seat[Move, View]) *Client[Move, View] {
	return &Client[Move, View]{Update: seat.Latest(), seat: seat}
}

// Play makes a move, and has its view at once.
func (s *Client[Move, View]) Play(move Move) error {
	update, err := s.seat.Play(s.Revision, move)
	if err == nil {
		s.Update = update
	}
	return err
}

// Await implements kit.Client.
func (s *Client[Move, View]) Await(ctx context.Context) (show func() bool, err error) {
	update, err := s.seat.Next(ctx)
	return func() bool {
		moved := update.Revision > s.Revision
		if update.Edition > s.Edition {
			s.Update = update
		}
		return moved
	}, err
}

// Leave implements kit.Client.
func (s *Client[Move, View]) Leave() {
	if s.endpoint != nil && s.endpoint.Close != nil {
		s.endpoint.Close()
	}
	s.seat.Leave()
}

// Friends implements Sociable.
func (s *Client[Move, View]) Friends() *table.Roster { return s.Roster }

// Run implements Sociable.
func (s *Client[Move, View]) Run(errand table.Command) error {
	err := s.seat.Run(errand)
	if err == nil {
		s.Update = s.seat.Latest()
	}
	return err
}

// Endpoint implements Sociable.
func (s *Client[Move, View]) Endpoint() *Endpoint { return s.endpoint }

// SetEndpoint implements Sociable.
func (s *Client[Move, View]) SetEndpoint(venue *Endpoint) { s.endpoint = venue }
