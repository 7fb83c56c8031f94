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

// Module implements [game.Module].
type Module struct {
	screens.Screens
}

// New returns one player's room.
func New(h *game.Env, lobby *match.Lobby) Module {
	return Module{screens.Screens{Env: h, Lobby: lobby}}
}

// Info implements game.Module.
func (Module) Info() game.Info {
	return game.Info{Kind: match.Kind, Name: screens.Title, About: "Keep score, or bowl, for 1 to 10 players", GroupNoun: "league"}
}

// NewGame implements game.Module.
func (r Module) NewGame() kit.Screen { return r.SetUp(r.Lobby.Lineup()) }

// ExtraMenuItems implements game.Module.
func (Module) ExtraMenuItems() []game.MenuItem { return nil }

// Resume implements game.Module.
func (r Module) Resume(ctx context.Context, entry store.Entry) (kit.Screen, error) {
	seat, err := r.Lobby.Resume(ctx, entry)
	if err != nil {
		return nil, err
	}
	return r.Play(seat), nil
}

// Review implements game.Module.
func (r Module) Review(ctx context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error) {
	view, err := r.Lobby.Review(ctx, entry)
	if err != nil {
		return nil, err
	}
	return r.Screens.Review(view, back), nil
}

// Reopen implements game.Module.
func (r Module) Reopen(ctx context.Context, entry store.Entry) (table.Shared, error) {
	return r.Lobby.Reopen(ctx, entry)
}

// Join implements game.Module.
func (r Module) Join(at table.Shared, ticket table.Ticket) (kit.Screen, error) {
	seat, err := at.(*match.Table).Join(ticket)
	if err != nil {
		return nil, err
	}
	return r.Play(seat), nil
}
