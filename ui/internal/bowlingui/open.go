// Package bowlingui is bowling's screens. Every rule and every score is asked of
// the engine; nothing here works one out.
package bowlingui

import (
	"arcade/bowling"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

const gameTitle = "Bowling"

// Game is bowling, as the menu and Records know it.
var Game = host.Game{
	Kind: store.BowlingKind, Name: gameTitle, About: "Keep score for 1 to 9 players",
	Open: func(h *host.Host) kit.Screen { return newSetup(h) }, Resume: resume, Review: newReview, Describe: describe, Report: report,
}

// Start goes straight to the scoresheet.
func Start(h *host.Host, setup bowling.Setup) (kit.Screen, error) {
	session, err := bowling.NewSession(setup)
	if err != nil {
		return nil, err
	}
	return newScoring(h, h.Store.NewSlot(store.BowlingKind), store.Bowling{Session: session}), nil
}

func resume(h *host.Host, slot *store.Slot, game store.Game) kit.Screen {
	s := newScoring(h, slot, game.(store.Bowling))
	// Playing the latest move again brings back what was said of it.
	if s.session.Undo() {
		s.redo()
	}
	return s
}

func rememberPlayers(h *host.Host, setup bowling.Setup) {
	var players []store.Player
	for _, player := range setup.Players {
		players = append(players, store.Player(player))
	}
	h.Remember(func(s *store.Settings) { s.Bowling.Players = players })
}
