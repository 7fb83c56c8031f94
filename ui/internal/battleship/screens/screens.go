// Package screens holds the screens of Battleship: the title, the set-up, placing ships, the battle
// and its ending, the review, and the habits that Admiral has found. A screen keeps a cursor, an
// animation and the latest view of the game, and sends moves to the table. It decides no rule.
package screens

import (
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// Title is the game's name.
const Title = "Battleship"

// X does what Esc does on every screen of Battleship. Going back also works from the numpad.
var (
	leaveKey = kit.Bind("esc", "leave", "esc", "x")
	backKey  = kit.Bind("esc", "back", "esc", "x", "enter", "0")
)

// Screens opens Battleship's screens for one player.
type Screens struct {
	Env   *game.Env
	Lobby *match.Lobby
}

// TitleScreen opens the title picture, which leads to the set-up.
func (s Screens) TitleScreen() kit.Screen { return &title{Screens: s} }

// Begin starts a new game, and opens the screen for placing ships.
func (s Screens) Begin(setup match.Setup) kit.Screen { return s.Play(s.Lobby.Begin(setup), nil) }

// Invite starts a game against a friend without showing the set-up, unless the game cannot be opened.
func (s Screens) Invite(options match.Options) kit.Screen {
	return s.Env.Invite(newSetup(s), s.Lobby.HostPlan(options))
}

// Play opens the screen that shows a game from a seat at its table. The party is nil unless a friend plays too.
func (s Screens) Play(seat *match.Seat, party game.Party) kit.Screen {
	client := game.NewClient(seat, party)
	session := &session{Screens: s, client: client, view: &client.View, variant: client.View.Options.Variant}
	return session.currentScreen()
}
