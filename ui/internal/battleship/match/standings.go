package match

import (
	"cmp"
	"maps"
	"slices"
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
	// Turn is the one that a person plays next.
	Turn int
	// Against a friend: the player's side, the other's name, and whether the player is to move.
	Side             battleship.Side
	Rival            string
	Awaited, StandIn bool
}

// Summarise sums up a game that [Codec] has read, for the player of some places.
func Summarise(game store.Game, places table.Places) Summary {
	m := &match{record: game.(*record)}
	s := Summary{Setup: m.Setup, Assisted: m.Assisted, Phase: m.phase(), Resigned: m.Resigned != nil}
	if m.Friend {
		s.Side, _ = m.sideOf(m.sidesOf(places))
		s.Rival, s.Awaited, s.StandIn = m.names()[s.Side.Other()], m.awaited(m.sidesOf(places)) == Nobody, m.StandIn
	}
	switch {
	case s.Phase == Over:
		s.Winner = m.due()
		s.Shots = m.game.Intel(s.Winner).Shots()
	case s.Phase == Firing && m.TwoPlayers:
		s.Turn = Shots{Turns: m.game.Turns()}.TurnNumber(m.due())
	case s.Phase == Firing:
		s.Turn = Shots{Turns: m.game.Turns()}.TurnNumber(computerSide.Other())
	}
	return s
}

// Won reports whether the player won a finished game against the computer or a friend.
func (s Summary) Won() bool { return s.Winner == s.Side }

// Standing is the player's results against one level under one set of rules, or
// against one friend under any.
// An assisted win adds to no streak and sets no best.
type Standing struct {
	Setup
	Rival              string
	Wins, Losses       int
	Streak, BestStreak int
	// FewestShots is 0 until there is an unassisted win.
	FewestShots int
}

// Standings sums up finished games, which are given oldest first. The result is in
// order of level, and then of friend.
func Standings(games []Summary) []Standing {
	standings := map[Standing]Standing{}
	for _, game := range games {
		against := Standing{Setup: game.Setup}
		if game.Friend {
			against = Standing{Rival: strings.ToLower(game.Rival), Setup: Setup{Friend: true}}
		}
		if !game.TwoPlayers || game.Friend && !game.StandIn {
			standings[against] = standings[against].with(game)
		}
	}
	return slices.SortedFunc(maps.Values(standings), func(a, b Standing) int {
		return cmp.Or(cmp.Compare(a.Rival, b.Rival), cmp.Compare(a.Level, b.Level), cmp.Compare(a.Rules().String(), b.Rules().String()))
	})
}

func (s Standing) with(game Summary) Standing {
	s.Setup, s.Rival = game.Setup, game.Rival
	switch {
	case !game.Won():
		s.Losses, s.Streak = s.Losses+1, 0
	case game.Assisted:
		s.Wins++
	default:
		s.Wins, s.Streak = s.Wins+1, s.Streak+1
		s.BestStreak = max(s.BestStreak, s.Streak)
		if !game.Resigned {
			s.FewestShots = min(cmp.Or(s.FewestShots, game.Shots), game.Shots)
		}
	}
	return s
}
