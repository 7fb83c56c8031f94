// Package screens is Battleship's screens. Every rule is asked of the
// engine; nothing here decides one.
package screens

import (
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

const gameTitle = "Battleship"

var exitKey = kit.Bind("x", "exit", "x", "esc")

// Game is Battleship, as the menu and Records know it.
var Game = host.Game{
	Kind: store.BattleshipKind, Name: gameTitle, About: "Sink the enemy fleet before it sinks yours",
	Open:   func(h *host.Host) kit.Screen { return &title{host: h} },
	Resume: resume,
	Review: func(_ *host.Host, entry store.Entry, back kit.Screen) kit.Screen {
		return newReview(entry.Game.(store.Battle), back, atLastShot)
	},
	Describe: describe,
	Report:   report,
}

// Place starts a new game at placing ships.
func Place(h *host.Host, setup store.BattleSetup) kit.Screen {
	battle := store.Battle{BattleSetup: setup, Seed: h.Rand.Uint64()}
	return newPlacement(&match{Battle: battle, host: h, slot: h.Store.NewSlot(store.BattleshipKind)}, player)
}

func resume(h *host.Host, slot *store.Slot, game store.Game) kit.Screen {
	m := &match{Battle: game.(store.Battle), host: h, slot: slot}
	switch {
	case m.Game != nil:
		return newBattle(m)
	case !m.TwoPlayers:
		return newPlacement(m, player)
	case len(m.Fleets[player.Other()]) > 0:
		return &handOver{match: m, to: player.Other()}
	default:
		return &handOver{match: m, to: player}
	}
}

func rememberSetup(h *host.Host, setup store.BattleSetup) {
	h.Remember(func(s *store.Settings) { s.Battleship.BattleSetup = setup })
}
