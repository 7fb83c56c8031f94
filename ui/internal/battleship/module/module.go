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
	return game.Info{Kind: match.Kind, Name: screens.Title, About: "Sink the enemy fleet before it sinks yours"}
}

// NewGame implements game.Module.
func (r Module) NewGame() kit.Screen { return r.Welcome() }

// ExtraMenuItems implements game.Module.
func (r Module) ExtraMenuItems() []game.MenuItem {
	return []game.MenuItem{{
		Name: screens.DailyTitle, About: "One hidden fleet a day, the same for everyone",
		Open: func(menu kit.Screen) kit.Screen { return r.Env.Open(menu, r.OpenDaily) },
	}}
}

// OpenDaily starts today's sea, goes on with it, or shows its result. It reads the disk.
func (r Module) OpenDaily(ctx context.Context) (kit.Screen, error) {
	seat, err := r.Lobby.Daily(ctx, r.today())
	if err != nil {
		return nil, err
	}
	return r.Play(seat), nil
}

func (r Module) today() dates.Date { return dates.Today(r.Env.Zone) }

// Resume implements game.Module.
func (r Module) Resume(_ context.Context, entry store.Entry) (kit.Screen, error) {
	seat, err := r.Lobby.Resume(entry)
	if err != nil {
		return nil, err
	}
	return r.Play(seat), nil
}

// Review implements game.Module.
func (r Module) Review(_ context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error) {
	view, err := r.Lobby.Review(entry, r.Env.PlacesIn(entry))
	if err != nil {
		return nil, err
	}
	return screens.Review(view, back), nil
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
