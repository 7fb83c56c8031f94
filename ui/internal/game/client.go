package game

import (
	"context"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Client is the screens' end of a seat at a table. It holds the view that they are showing, which
// each move answers. It is the [kit.Feed] of a game's screens.
type Client[Move, View any] struct {
	table.Update[View]
	// Party is nil unless the game is played from several keyboards.
	Party Party
	seat  *table.Seat[Move, View]
}

// Party is what a game's own screens may do about the other people at the table. All the rest,
// such as names and chat, is the same for every game, and is drawn round the game's screens.
type Party interface {
	// AskForRematch offers another game. Once that is agreed, the screens are replaced by the new game's.
	AskForRematch() error
	Rematch() friends.Rematch
	// History is as [friends.Conn.History].
	History() (*store.Store, []store.ID)
}

// NewClient returns a client with its first view. At a table with friends it may wait for the disk.
func NewClient[Move, View any](seat *table.Seat[Move, View], party Party) *Client[Move, View] {
	return &Client[Move, View]{Update: seat.Latest(), Party: party, seat: seat}
}

// Play makes a move, and has the view after it at once.
func (c *Client[Move, View]) Play(move Move) error {
	update, err := c.seat.Play(c.Revision, move)
	if err == nil {
		c.Update = update
	}
	return err
}

// Await implements kit.Feed.
func (c *Client[Move, View]) Await(ctx context.Context) (apply func() bool, err error) {
	update, err := c.seat.Next(ctx)
	apply = func() bool {
		isNewer := update.Revision > c.Revision // The client may have moved since the update was taken.
		if isNewer {
			c.Update = update
		}
		return isNewer
	}
	return apply, err
}

// Close implements kit.Feed. It leaves the seat.
func (c *Client[Move, View]) Close() { c.seat.Leave() }
