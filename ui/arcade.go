package ui

import (
	"cmp"
	"context"
	"net"
	"sync"
	"time"

	battleshipmatch "arcade/ui/internal/battleship/match"
	battleshipmodule "arcade/ui/internal/battleship/module"
	bowlingmatch "arcade/ui/internal/bowling/match"
	bowlingmodule "arcade/ui/internal/bowling/module"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/menu"
	"arcade/ui/internal/settings"
	"arcade/ui/internal/sshd"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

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
	library  *library.Library
	// passedOver is a save that Continue could not use, until the player has seen that.
	passedOver error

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
	a.host.Display = settings.Load(a.settings)
	a.host.Animate, a.host.ASCII = *cmp.Or(player.Animate, &a.host.Animate), *cmp.Or(player.ASCII, &a.host.ASCII)
	dice := table.NewSharedRand(player.Seed)
	a.Battleship = battleshipmodule.New(a.host, battleshipmatch.NewLobby(a.store, a.settings, dice))
	a.Bowling = bowlingmodule.New(a.host, bowlingmatch.NewLobby(a.store, a.settings, dice))
	a.library = &library.Library{
		Env: a.host, Modules: game.Modules{a.Battleship, a.Bowling}, Store: a.store, Settings: a.settings, Friends: a,
	}
	return a
}

func (a *Arcade) roomFor(kind store.Kind) game.Module { return a.library.Modules.For(kind) }

// Continue reopens the latest unfinished game of a kind. It reads the disk, and hands
// passOver each save that it cannot use, since that may have been the latest.
func (a *Arcade) Continue(kind store.Kind, passOver func(error)) (kit.Screen, error) {
	latest, unreadable, err := a.library.Latest(a.host.Context(), kind)
	for _, problem := range unreadable {
		a.passedOver = problem
		passOver(problem)
	}
	if err != nil {
		return nil, err
	}
	resume := func(ctx context.Context) (kit.Screen, error) { return a.library.Resume(ctx, latest) }
	if latest.Party != nil { // It must not listen until there is a terminal to show that on.
		return a.host.Open(menu.New(a.library), resume), nil
	}
	return resume(a.host.Context())
}

// SharedGames implements library.Friends.
func (a *Arcade) SharedGames() (*store.Store, []store.ID) {
	if a.house == nil {
		return nil, nil
	}
	return a.house.hall.Store(a.host.Key)
}

// Forget implements library.Friends.
func (a *Arcade) Forget(ctx context.Context, entry store.Entry) error {
	return a.house.hall.Visit(ctx, entry.ID, a.roomFor(entry.Kind).Reopen, func(at table.Shared) error {
		at.Forget(a.host.Key)
		return nil
	})
}

// IsVisitor implements library.Friends.
func (a *Arcade) IsVisitor() bool { return a.house != nil && a.host.Key == "" }
