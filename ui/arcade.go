package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	battleshipmatch "arcade/ui/internal/battleship/match"
	battleshiproom "arcade/ui/internal/battleship/room"
	bowlingmatch "arcade/ui/internal/bowling/match"
	bowlingroom "arcade/ui/internal/bowling/room"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// clockSlack is how far two machines that share a folder may differ about the time.
const clockSlack = time.Minute

// Player is whose arcade it is.
type Player struct {
	// Dir is the data folder.
	Dir  string
	Zone *time.Location
	// Seed decides all chance, so that it repeats a whole run.
	Seed uint64
	// Animate and ASCII, if set, override the settings for this run.
	Animate, ASCII *bool
}

// Arcade is one player's games, on their data folder.
type Arcade struct {
	Battleship battleshiproom.Room
	Bowling    bowlingroom.Room

	host     *host.Host
	store    *store.Store
	settings *store.Settings
	theme    themeName
	// passedOver is a save that Continue could not use, until the player has seen that.
	passedOver error
}

func newArcade(ctx context.Context, player Player) *Arcade {
	a := &Arcade{host: host.New(ctx, player.Zone), store: store.New(player.Dir, player.Zone, battleshipmatch.Codec, bowlingmatch.Codec)}
	a.settings = a.store.Settings()
	chosen := displaySection.In(a.settings)
	a.theme = chosen.Theme
	a.host.Animate, a.host.ASCII = *cmp.Or(player.Animate, new(!chosen.NoAnimation)), *cmp.Or(player.ASCII, &chosen.ASCII)

	dice := table.NewDice(player.Seed)
	a.Battleship = battleshiproom.New(a.host, battleshipmatch.NewLobby(a.store, a.settings, dice))
	a.Bowling = bowlingroom.New(a.host, bowlingmatch.NewLobby(a.store, a.settings, dice))
	return a
}

// rooms returns every game, in the menu's order.
func (a *Arcade) rooms() []host.Room { return []host.Room{a.Battleship, a.Bowling} }

func (a *Arcade) roomFor(kind store.Kind) host.Room {
	rooms := a.rooms()
	return rooms[slices.IndexFunc(rooms, func(r host.Room) bool { return r.Sign().Kind == kind })]
}

// list reads the disk.
func (a *Arcade) list(ctx context.Context, query store.Query) (store.Listing[host.Summary], error) {
	return store.List(ctx, a.store, query, func(entry store.Entry, game store.Game) host.Summary {
		return a.roomFor(entry.Kind).Summarise(entry, game)
	})
}

// saves lists the unfinished games of a kind, or of all, the latest saved first.
func (a *Arcade) saves(kind store.Kind) store.Listing[host.Summary] {
	saves, _ := a.list(a.host.Context(), store.Query{Kind: kind, Stage: store.Unfinished}) // It fails only once the program has ended.
	slices.Reverse(saves.Games)
	// A clock that was wrong says nothing of when a game was saved, so that goes last.
	future := time.Now().Add(clockSlack)
	savedAt := func(game host.Listed) time.Time {
		if game.Saved.After(future) {
			return time.Time{}
		}
		return game.Saved
	}
	slices.SortStableFunc(saves.Games, func(a, b host.Listed) int { return savedAt(b).Compare(savedAt(a)) })
	return saves
}

// Continue reopens the latest unfinished game of a kind. It reads the disk, and hands
// passOver each save that it cannot use, since that may have been the latest.
func (a *Arcade) Continue(kind store.Kind, passOver func(error)) (kit.Screen, error) {
	saves := a.saves(kind)
	for _, problem := range saves.Problems {
		file, _ := errors.AsType[*store.FileError](problem)
		anothers := func(r host.Room) bool {
			return r.Sign().Kind != kind && strings.HasPrefix(filepath.Base(file.Path), string(r.Sign().Kind))
		}
		if file == nil || !slices.ContainsFunc(a.rooms(), anothers) {
			a.passedOver = problem
			passOver(problem)
		}
	}
	if len(saves.Games) == 0 {
		return nil, fmt.Errorf("there is no unfinished game of %s to continue", kind)
	}
	return a.roomFor(kind).Resume(a.host.Context(), saves.Games[0].Entry)
}
