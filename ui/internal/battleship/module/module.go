// Package module plugs Battleship into the arcade. It implements [game.Module] with Battleship's match
// and screens packages, for the menu, the lists of stored games and the Records screen.
package module

import (
	"context"
	"fmt"

	"arcade/ui/internal/art"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/battleship/screens"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Module implements [game.Module].
type Module struct {
	screens.Screens
	// titleShown is shared by the copies of the module, and only the UI's goroutine uses it.
	titleShown *bool
}

// New returns Battleship for one player.
func New(env *game.Env, lobby *match.Lobby) Module {
	return Module{Screens: screens.Screens{Env: env, Lobby: lobby}, titleShown: new(false)}
}

// Info implements game.Module.
func (Module) Info() game.Info {
	return game.Info{Kind: match.Kind, Name: screens.Title}
}

// NewGame returns the first screen on the way to a new game, which is the title only once in a run.
func (m Module) NewGame() kit.Screen {
	if *m.titleShown {
		return m.AfterTitle()
	}
	*m.titleShown = true
	return m.TitleScreen()
}

// MenuItems implements game.Module.
func (m Module) MenuItems() []game.MenuItem {
	battle := game.MenuItem{
		Name:            screens.Title,
		About:           "Sink the enemy fleet before it sinks yours",
		Open:            func(kit.Screen) kit.Screen { return m.NewGame() },
		Picture:         screens.Picture,
		SetUpWithFriend: m.SetUpWithFriend,
	}
	daily := game.MenuItem{
		Name:    screens.DailyTitle,
		About:   "Reason out a hidden fleet, the same for everyone",
		Open:    func(menu kit.Screen) kit.Screen { return m.Env.Open(menu, m.OpenDaily) },
		Picture: art.Poster("submarine", kit.Sea),
		Status:  m.describeDaily,
	}
	return []game.MenuItem{battle, daily}
}

// describeDaily says how today's daily sea stands, for the menu.
func (m Module) describeDaily(ctx context.Context) (words string, isForToday bool) {
	status := m.Lobby.DailyStatus(ctx, m.today())
	switch game := status.Game; {
	case game == nil:
		words = "waiting"
	case game.Phase != match.Over:
		words = "begun"
	case game.Resigned:
		words = "resigned"
	case game.Assisted:
		words = "done, second try"
	default:
		words = "done"
	}
	if status.Streak > 0 {
		words += fmt.Sprint(", streak ", status.Streak)
	}
	return words, status != match.DailyStatus{}
}

// OpenDaily returns the screen of today's daily sea, whether new, under way or finished. It reads the disk.
func (m Module) OpenDaily(ctx context.Context) (kit.Screen, error) {
	seat, err := m.Lobby.OpenDaily(ctx, m.today())
	if err != nil {
		return nil, err
	}
	return m.Play(seat, nil), nil
}

func (m Module) today() dates.Date { return dates.Today(m.Env.Zone) }

// Open implements game.Module.
func (m Module) Open(_ context.Context, entry store.Entry) (table.Any, error) {
	return m.Lobby.Open(entry)
}

// Play implements game.Module.
func (m Module) Play(seat table.AnySeat, party game.Party) kit.Screen {
	return m.Screens.Play(seat.(*match.Seat), party)
}

// Review implements game.Module.
func (m Module) Review(_ context.Context, entry store.Entry, back kit.Screen) (kit.Screen, error) {
	view, err := m.Lobby.Review(entry, friends.PlacesOf(entry, m.Env.Key))
	if err != nil {
		return nil, err
	}
	if view.Phase != match.Over {
		return nil, store.ErrGone
	}
	return m.Screens.Review(view, back), nil
}

// Preview implements game.Module.
func (m Module) Preview(_ context.Context, entry store.Entry) (func(kit.Frame) kit.Block, error) {
	view, err := m.Lobby.Review(entry, friends.PlacesOf(entry, m.Env.Key))
	return func(f kit.Frame) kit.Block { return screens.Preview(f, &view) }, err
}
