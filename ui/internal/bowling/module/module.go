// Package module joins bowling's table and screens to the menu and Records.
package module

import (
	"context"

	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/screens"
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
	return game.Sign{Kind: match.Kind, Name: screens.Title, About: "Keep score, or bowl, for 1 to 10 players"}
}

// Open implements game.Room.
func (r Room) Open() kit.Screen { return r.SetUp(r.Lobby.Lineup()) }

// SideDoors implements game.Room.
func (Room) SideDoors() []game.Door { return nil }

// Resume implements game.Room.
func (r Room) Resume(ctx context.Context, entry store.Entry) (kit.Screen, error) {
	seat, err := r.Lobby.Resume(ctx, entry)
	if err != nil {
		return nil, err
	}
	return r.Play(seat), nil
}

// Review implements game.Room.
func (r Room) Review(ctx context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error) {
	view, err := r.Lobby.Review(ctx, entry)
	if err != nil {
		return nil, err
	}
	return r.Front.Review(view, back), nil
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
