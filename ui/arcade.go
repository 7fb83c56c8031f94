package ui

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	battleshipmatch "arcade/ui/internal/battleship/match"
	battleshipmodule "arcade/ui/internal/battleship/module"
	bowlingmatch "arcade/ui/internal/bowling/match"
	bowlingmodule "arcade/ui/internal/bowling/module"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// clockSlack is how far two machines that share a folder may differ about the time.
const clockSlack = time.Minute

// Player is whose arcade it is.
type Player struct {
	// Dir is the data folder. Without one, nothing is kept.
	Dir  string
	Zone *time.Location
	// Seed decides all chance, so that it repeats a whole run.
	Seed uint64
	// Animate and ASCII, if set, override the settings for this run.
	Animate, ASCII *bool
	// Listen, if set, is where friends are let in once the player invites any.
	Listen *sshd.Address

	// key names a player on a server.
	key string
}

// Arcade is one player's games, on their data folder.
type Arcade struct {
	Battleship battleshipmodule.Module
	Bowling    bowlingmodule.Module

	host     *game.Env
	store    *store.Store
	settings *store.Settings
	theme    themeName
	// passedOver is a save that Continue could not use, until the player has seen that.
	passedOver error
	bell       bool

	player Player
	// listen is a field so that tests can stay off the network.
	listen func(at sshd.Address, sparePorts int) (net.Listener, sshd.Address, error)
	// house is the server that the player is on, if any, and venue where its invitations lead.
	house *house
	venue *game.Endpoint
	// guests counts the servers of the player's own that have yet to see their guests out.
	guests sync.WaitGroup
}

var codecs = []store.Codec{battleshipmatch.Codec, bowlingmatch.Codec}

func newArcade(ctx context.Context, player Player) *Arcade {
	a := &Arcade{host: game.NewEnv(ctx, player.Zone), player: player, listen: sshd.Address.Listen, store: store.InMemory(player.Zone, codecs...)}
	if player.Dir != "" {
		a.store = store.New(player.Dir, player.Zone, codecs...)
	}
	a.host.Key, a.host.Invite, a.host.Generation = player.key, a.invite, a.store.Generation
	a.settings = a.store.Settings()
	chosen := displaySection.In(a.settings)
	a.theme, a.bell = chosen.Theme, !chosen.NoBell
	a.host.Animate, a.host.ASCII = *cmp.Or(player.Animate, new(!chosen.NoAnimation)), *cmp.Or(player.ASCII, &chosen.ASCII)

	dice := table.NewSharedRand(player.Seed)
	a.Battleship = battleshipmodule.New(a.host, battleshipmatch.NewLobby(a.store, a.settings, dice))
	a.Bowling = bowlingmodule.New(a.host, bowlingmatch.NewLobby(a.store, a.settings, dice))
	return a
}

// rooms returns every game, in the menu's order.
func (a *Arcade) rooms() []game.Module { return []game.Module{a.Battleship, a.Bowling} }

func (a *Arcade) roomFor(kind store.Kind) game.Module {
	rooms := a.rooms()
	return rooms[slices.IndexFunc(rooms, func(r game.Module) bool { return r.Info().Kind == kind })]
}

// list reads the disk: the player's own games and, on a server, those they share.
func (a *Arcade) list(ctx context.Context, query store.Query) (store.Listing[game.Summary], error) {
	summarise := func(entry store.Entry, game store.Game) game.Summary {
		return a.roomFor(entry.Kind).Summarise(entry, game)
	}
	own, err := store.List(ctx, a.store, query, summarise)
	if a.house == nil || err != nil {
		return own, err
	}
	var tables *store.Store
	tables, query.IDs = a.house.hall.Store(a.host.Key)
	if len(query.IDs) == 0 {
		return own, nil
	}
	shared, err := store.List(ctx, tables, query, summarise)
	own.Games = append(own.Games, shared.Games...)
	slices.SortStableFunc(own.Games, func(a, b game.Listed) int { return a.Played.At.Compare(b.Played.At) })
	return own, err
}

// saves lists the unfinished games of a kind, or of all, the latest saved first.
func (a *Arcade) saves(kind store.Kind) store.Listing[game.Summary] {
	saves, _ := a.list(a.host.Context(), store.Query{Kind: kind, Stage: store.Unfinished}) // It fails only once the program has ended.
	slices.Reverse(saves.Games)
	// A clock that was wrong says nothing of when a game was saved, so that goes last.
	future := time.Now().Add(clockSlack)
	savedAt := func(game game.Listed) time.Time {
		if game.Saved.After(future) {
			return time.Time{}
		}
		return game.Saved
	}
	slices.SortStableFunc(saves.Games, func(a, b game.Listed) int { return savedAt(b).Compare(savedAt(a)) })
	return saves
}

// Continue reopens the latest unfinished game of a kind. It reads the disk, and hands
// passOver each save that it cannot use, since that may have been the latest.
func (a *Arcade) Continue(kind store.Kind, passOver func(error)) (kit.Screen, error) {
	saves := a.saves(kind)
	for _, problem := range saves.Problems {
		file, _ := errors.AsType[*store.FileError](problem)
		anothers := func(r game.Module) bool {
			return r.Info().Kind != kind && strings.HasPrefix(filepath.Base(file.Path), string(r.Info().Kind))
		}
		if file == nil || !slices.ContainsFunc(a.rooms(), anothers) {
			a.passedOver = problem
			passOver(problem)
		}
	}
	if len(saves.Games) == 0 {
		return nil, fmt.Errorf("there is no unfinished game of %s to continue", kind)
	}
	latest := saves.Games[0].Entry
	if latest.Party != nil { // It must not listen until there is a terminal to show that on.
		return a.host.Open(newMenu(a), func(ctx context.Context) (kit.Screen, error) { return a.resume(ctx, latest) }), nil
	}
	return a.resume(a.host.Context(), latest)
}
