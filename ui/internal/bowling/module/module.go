// Package module plugs bowling into the program. It implements [game.Module], through which the menu
// starts and continues games, and Records lists games, bowlers and leagues.
package module

import (
	"context"

	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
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

// New returns the bowling module for one player.
func New(env *game.Env, lobby *match.Lobby) Module {
	return Module{Screens: screens.Screens{Env: env, Lobby: lobby}}
}

// Info implements game.Module.
func (Module) Info() game.Info {
	return game.Info{Kind: record.Kind, Name: screens.Title, GroupNoun: "league"}
}

// MenuItems implements game.Module.
func (m Module) MenuItems() []game.MenuItem {
	sheet := game.MenuItem{
		Name:            screens.Title,
		About:           "Keep score of a real game, for 1 to 10 players",
		Open:            func(kit.Screen) kit.Screen { return m.SetUpSheet() },
		Picture:         screens.SheetPicture,
		SetUpWithFriend: func() kit.Screen { return m.SetUpWithFriend(false) },
	}
	lane := game.MenuItem{
		Name:            screens.LaneTitle,
		About:           "Aim, hook and bowl the ball yourself",
		Open:            func(kit.Screen) kit.Screen { return m.SetUpLane(m.Lobby.LastLineup()) },
		Picture:         screens.LanePicture,
		SetUpWithFriend: func() kit.Screen { return m.SetUpWithFriend(true) },
	}
	return []game.MenuItem{sheet, lane}
}

// Open implements game.Module.
func (m Module) Open(ctx context.Context, entry store.Entry) (table.Any, error) {
	return m.Lobby.Open(ctx, entry)
}

// Play implements game.Module.
func (m Module) Play(seat table.AnySeat, party game.Party) kit.Screen {
	return m.Screens.Play(seat.(*match.Seat), party)
}

// Review implements game.Module. A game of a league's match opens the whole match.
func (m Module) Review(ctx context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error) {
	season, grid, err := m.Lobby.ReadGrid(ctx, entry)
	if err != nil {
		return nil, err
	}
	if grid == nil {
		return m.reviewGame(ctx, entry, back)
	}
	return m.Leagues().Grid(season, grid, back), nil
}

// Preview implements game.Module.
func (m Module) Preview(ctx context.Context, entry store.Entry) (func(kit.Frame) kit.Block, error) {
	view, err := m.Lobby.Review(ctx, entry)
	return func(f kit.Frame) kit.Block { return screens.Scorecard(f, view.InOrder()) }, err
}

// reviewGame shows one finished game, and then goes back.
func (m Module) reviewGame(ctx context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error) {
	view, err := m.Lobby.Review(ctx, entry)
	if err != nil {
		return nil, err
	}
	return m.Screens.Review(view, back), nil
}
