// Package battleshipui is Battleship's screens. Every rule is asked of the
// engine; nothing here decides one.
package battleshipui

import (
	"arcade/battleship/ai"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

const gameTitle = "Battleship"

var exitKey = kit.Bind("x", "exit", "x", "esc")

// Game is Battleship, as the menu and Records know it.
var Game = host.Game{
	Kind: store.BattleshipKind, Name: gameTitle, About: "Sink the enemy fleet before it sinks yours",
	Open: func(h *host.Host) kit.Screen { return &title{host: h} }, Resume: resume, Review: newReview, Describe: describe, Report: report,
}

// match is a game in play, with the right to save it.
type match struct {
	store.Battle
	host *host.Host
	slot *store.Slot
}

func (m *match) save() { m.slot.Save(m.Battle) }

// Place starts at placing ships.
func Place(h *host.Host, level ai.Level) kit.Screen {
	return resume(h, h.Store.NewSlot(store.BattleshipKind), store.Battle{Level: level, Seed: h.Rand.Uint64()})
}

func resume(h *host.Host, slot *store.Slot, game store.Game) kit.Screen {
	m := &match{Battle: game.(store.Battle), host: h, slot: slot}
	if m.Game == nil {
		return newPlacement(m)
	}
	return newBattle(m)
}
