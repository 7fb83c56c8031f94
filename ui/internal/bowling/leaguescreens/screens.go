// Package leaguescreens holds a league's screens: its tabs, the forms that change it, and the grid in
// which a match is typed. Nothing here works out a rule or a score.
package leaguescreens

import (
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

// title is that of every screen here, since they belong to Records.
const title = "Records"

// nameWidth is the width of a name in a title or a sentence.
const nameWidth = 20

// Screens opens a league's screens for one player, and holds what they all need.
type Screens struct {
	Env   *game.Env
	Lobby *match.Lobby
	// Review returns the screen of one finished game.
	Review func(finished match.View, back kit.Screen) kit.Screen
}
