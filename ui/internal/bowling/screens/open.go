// Package screens is bowling's screens. Every rule and every score is asked of
// the engine; nothing here works one out.
package screens

import (
	"arcade/bowling"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

const gameTitle = "Bowling"

// Game is bowling, as the menu and Records know it.
var Game = host.Game{
	Kind: store.BowlingKind, Name: gameTitle, About: "Keep score, or bowl, for 1 to 9 players",
	Open: func(h *host.Host) kit.Screen { return SetUp(h, h.Settings.Bowling) },
	Resume: func(h *host.Host, slot *store.Slot, game store.Game) kit.Screen {
		return newMatch(h, slot, game.(store.Bowling)).screen()
	},
	Review:   newReview,
	Describe: describe,
	Report:   report,
}

// SetUp opens the set-up with some answers filled in.
func SetUp(h *host.Host, answers store.BowlingSettings) kit.Screen { return newSetup(h, answers) }

// Start goes straight to the scoresheet. The players are remembered once they
// have bowled, so that a game in which nothing happened leaves nothing behind.
func Start(h *host.Host, setup bowling.Setup) (kit.Screen, error) {
	m, err := begin(h, setup)
	if err != nil {
		return nil, err
	}
	m.toRemember = &store.BowlingSettings{Players: store.PlayersOf(setup.Players), Rules: setup.Rules, Lane: setup.Lane}
	return m.screen(), nil
}

// begin starts the first game of a series.
func begin(h *host.Host, setup bowling.Setup) (*match, error) {
	slot := h.Store.NewSlot(store.BowlingKind)
	setup.SeriesID = string(slot.ID())
	session, err := bowling.NewSession(setup)
	if err != nil {
		return nil, err
	}
	return newMatch(h, slot, store.Bowling{Session: session}), nil
}

func nextGame(h *host.Host, last store.Bowling) kit.Screen {
	last.Session = last.Session.Next()
	return newMatch(h, h.Store.NewSlot(store.BowlingKind), last).screen()
}
