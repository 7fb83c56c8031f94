package match

import (
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Summary is what lists and standings need of a stored game.
type Summary struct {
	Setup
	Assisted bool
	Phase    Phase
	// Winner and Shots, which are the winner's, mean nothing until the game is over.
	Winner   battleship.Side
	Shots    int
	Resigned bool
	Grade    Grade
	// Turn is the one that a person plays next.
	Turn int
	// Side is the player's. Of two at one keyboard, that is whoever's name sorts first.
	Side             battleship.Side
	Player, Opponent string
	// Against a friend: whether the player is to move, and whether the computer took over.
	PlayerToMove, StandIn bool
}

// Summarise sums up a game that [Codec] has read, for the player of some places.
func Summarise(game store.Game, places table.Places) Summary {
	m := &match{record: game.(*record)}
	s, names := Summary{Setup: m.Setup, Assisted: m.Assisted, Phase: m.phase(), Resigned: m.Resigned != nil, Grade: m.Grade}, m.namesBySide()
	switch {
	case m.Friend:
		s.Side, _ = m.sideOf(m.sidesOf(places))
		s.PlayerToMove, s.StandIn = m.waitOf(m.sidesOf(places)) == NoWait, m.StandIn
	case strings.ToLower(names[battleship.Second]) < strings.ToLower(names[battleship.First]):
		s.Side = battleship.Second
	}
	s.Player, s.Opponent = names[s.Side], names[s.Side.Other()]
	switch {
	case s.Phase == Over:
		s.Winner = m.due()
		if m.game != nil {
			s.Shots = m.game.Intel(s.Winner).Shots()
		}
	case s.Phase == Firing && m.TwoPlayers:
		s.Turn = Shots{Turns: m.game.Turns()}.TurnNumber(m.due())
	case s.Phase == Firing:
		s.Turn = Shots{Turns: m.game.Turns()}.TurnNumber(computerSide.Other())
	}
	return s
}

// Won reports whether the player won a finished game.
func (s Summary) Won() bool { return s.Winner == s.Side }

// Skill returns the player's.
func (s Summary) Skill() Skill { return s.Grade.Skill[s.Side] }
