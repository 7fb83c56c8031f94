package ui

import (
	"cmp"
	"context"
	"path/filepath"
	"time"

	battleshipmatch "arcade/ui/internal/battleship/match"
	battleshipmodule "arcade/ui/internal/battleship/module"
	bowlingmatch "arcade/ui/internal/bowling/match"
	bowlingmodule "arcade/ui/internal/bowling/module"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/friends/hosting"
	friendscreens "arcade/ui/internal/friends/screens"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/menu"
	"arcade/ui/internal/settings"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Player is whose program it is.
type Player struct {
	// Dir is the data folder. Without one, nothing is kept.
	Dir  string
	Zone *time.Location
	// Seed decides all chance, so that it repeats a whole run.
	Seed uint64
	// Animate, ASCII and Pixels, if set, override the settings for this run.
	Animate, ASCII, Pixels *bool
	// Listen, if set, is where friends are let in once the player invites any.
	Listen *sshd.Address

	// visit is set for a guest who has connected over SSH.
	visit *hosting.Visit
}

// Arcade is one player's games. It is the one place that knows which games there are.
type Arcade struct {
	Battleship battleshipmodule.Module
	Bowling    bowlingmodule.Module

	env     *game.Env
	store   *store.Store
	library *library.Library
	// unreadableSave is a save that Continue had to pass over. The header shows it until the next key.
	unreadableSave error
}

var codecs = []store.Codec{battleshipmatch.Codec, record.Codec}

func newArcade(ctx context.Context, player Player) *Arcade {
	a := &Arcade{env: game.NewEnv(ctx, player.Zone), store: store.InMemory(player.Zone, codecs...)}
	if player.Dir != "" {
		a.store = store.New(player.Dir, player.Zone, codecs...)
	}
	if player.Dir != "" && player.visit == nil {
		a.env.SheetsDir = filepath.Join(player.Dir, "sheets")
	}
	stored := a.store.Settings()
	a.env.Generation = a.store.Generation
	a.env.Display = settings.Load(stored)
	a.env.Animate = *cmp.Or(player.Animate, &a.env.Animate)
	a.env.ASCII = *cmp.Or(player.ASCII, &a.env.ASCII)
	a.env.Pixels = *cmp.Or(player.Pixels, &a.env.Pixels)

	rng := table.NewSharedRand(player.Seed)
	a.Battleship = battleshipmodule.New(a.env, battleshipmatch.NewLobby(a.store, stored, rng))
	a.Bowling = bowlingmodule.New(a.env, bowlingmatch.NewLobby(a.store, stored, rng))
	modules := game.Modules{a.Battleship, a.Bowling}

	friends := a.friendsOf(player, friendscreens.Player{Env: a.env, Settings: stored, Modules: modules})
	a.env.Invite = friends.Invite
	a.library = &library.Library{Env: a.env, Modules: modules, Store: a.store, Settings: stored, Friends: friends}
	if registry := friends.Registry(); registry != nil {
		a.Bowling.Lobby.IncludeShared(func() (*store.Store, []store.ID) {
			return registry.Store(), registry.InRecords(a.env.Key)
		})
	}
	return a
}

// friendsOf returns how the player reaches friends: through the server that they are a guest of, or
// else by hosting.
func (a *Arcade) friendsOf(player Player, program friendscreens.Player) library.Friends {
	if visit := player.visit; visit != nil {
		a.env.Key = visit.Key
		visit.Begin(program, a.store)
		return visit
	}
	return &hosting.Home{
		Player:  program,
		Store:   a.store,
		Dir:     player.Dir,
		Address: player.Listen,
		// A host's ASCII is for the host's own terminal, so a guest does not get it.
		Program: guestProgram(Player{Zone: player.Zone, Animate: player.Animate}),
		Listen:  (*hosting.Server).Listen,
	}
}

// Continue reopens the latest unfinished game of a kind. It reads the disk, and reports each save
// that it cannot read, since that may have been the latest.
func (a *Arcade) Continue(kind store.Kind, report func(error)) (kit.Screen, error) {
	latest, unreadable, err := a.library.Latest(a.env.Context(), kind)
	for _, problem := range unreadable {
		a.unreadableSave = problem
		report(problem)
	}
	if err != nil {
		return nil, err
	}
	resume := func(ctx context.Context) (kit.Screen, error) { return a.library.Resume(ctx, latest) }
	if latest.Members != nil { // A host must not listen until there is a terminal to show that on.
		return a.env.Open(menu.New(a.library), resume), nil
	}
	return resume(a.env.Context())
}
