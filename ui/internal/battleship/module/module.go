// Package module joins Battleship's table and screens to the menu and Records.
package module

import (
	"context"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/battleship/screens"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Room implements [game.Room].
type Room struct {
	screens.Front
}

// New returns one player's room.
func New(h *game.Host, lobby *match.Lobby) Room { return Room{screens.Front{Host: h, Lobby: lobby}} }

// Sign implements game.Room.
func (Room) Sign() game.Sign {
	return game.Sign{Kind: match.Kind, Name: screens.Title, About: "Sink the enemy fleet before it sinks yours"}
}

// Open implements game.Room.
func (r Room) Open() kit.Screen { return r.Welcome() }

// SideDoors implements game.Room.
func (r Room) SideDoors() []game.Door {
	return []game.Door{{
		Name: screens.DailyTitle, About: "One hidden fleet a day, the same for everyone",
		Open: func(menu kit.Screen) kit.Screen { return r.Host.Open(menu, r.OpenDaily) },
	}}
}

// OpenDaily starts today's sea, goes on with it, or shows its result. It reads the disk.
func (r Room) OpenDaily(ctx context.Context) (kit.Screen, error) {
	seat, err := r.Lobby.Daily(ctx, r.today())
	if err != nil {
		return nil, err
	}
	return r.Play(seat), nil
}

func (r Room) today() dates.Date { return dates.Today(r.Host.Zone) }

// Resume implements game.Room.
func (r Room) Resume(_ context.Context, entry store.Entry) (kit.Screen, error) {
	seat, err := r.Lobby.Resume(entry)
	if err != nil {
		return nil, err
	}
	return r.Play(seat), nil
}

// Review implements game.Room.
func (r Room) Review(_ context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error) {
	view, err := r.Lobby.Review(entry, r.Host.PlacesIn(entry))
	if err != nil {
		return nil, err
	}
	return screens.Review(view, back), nil
}

// Reopen implements game.Room.
func (r Room) Reopen(ctx context.Context, entry store.Entry) (table.Shared, error) {
	return r.Lobby.Reopen(ctx, entry)
}

// Attend implements game.Room.
func (r Room) Attend(at table.Shared, ticket table.Ticket) (kit.Screen, error) {
	seat, err := at.(*match.Table).Join(ticket)
	if err != nil {
		return nil, err
	}
	return r.Play(seat), nil
}
