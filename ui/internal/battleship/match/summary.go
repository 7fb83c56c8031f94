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
	// Winner means nothing until the game is over.
	Winner battleship.Side
	// Shots is how many shots the winner fired. It is 0 until the game is over.
	Shots int
	// Misses is how many shots have missed in a sea.
	Misses int
	// Afloat is how many of the winner's ships were still afloat.
	Afloat   int
	Resigned bool
	Grade    Grade
	// Turn is the number of the next turn that a person plays, while the phase is Firing.
	Turn int
	// Side is the player's side. Of two people at one keyboard, the player is the one whose name sorts first.
	Side             battleship.Side
	Player, Opponent string
	// PlayerToMove is set in a game against a friend if the player is to move, or if the game is over.
	PlayerToMove bool
	// StandIn is set if the computer took over from a friend.
	StandIn bool
}

// Summarise sums up a game that [Codec] has read. Against a friend, places says which of the two is the player.
func Summarise(game store.Game, places table.Places) Summary {
	m := &match{record: game.(*record)}
	s := Summary{
		Setup:    m.Setup,
		Assisted: m.Assisted,
		Phase:    m.phase(),
		Resigned: m.Resigned != nil,
		Grade:    m.Grade,
	}
	if m.Daily != "" {
		s.Misses = m.game.Intel(computerSide.Other()).Misses().Len()
	}
	names := m.namesBySide()
	switch {
	case m.Friend:
		sides := m.sidesOf(places)
		s.Side, _ = m.sideOf(sides)
		s.PlayerToMove = m.waitOf(sides) == NoWait
		s.StandIn = m.StandIn
	case strings.ToLower(names[battleship.Second]) < strings.ToLower(names[battleship.First]):
		s.Side = battleship.Second
	}
	s.Player = names[s.Side]
	s.Opponent = names[s.Side.Other()]
	switch {
	case s.Phase == Over:
		s.Winner = m.due()
		if m.game != nil {
			s.Shots = m.game.Intel(s.Winner).Shots()
			s.Afloat = m.game.Intel(s.Winner.Other()).Afloat()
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

// Skill returns the player's skill in the game, or 0 if it has not been graded.
func (s Summary) Skill() Skill { return s.Grade.Skill[s.Side] }
