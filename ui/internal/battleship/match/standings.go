package match

import (
	"cmp"
	"maps"
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/store"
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
}

// Summarise sums up a game that [Codec] has read.
func Summarise(game store.Game) Summary {
	m := &match{record: game.(*record)}
	s := Summary{Setup: m.Setup, Assisted: m.Assisted, Phase: m.phase(), Resigned: m.Resigned != nil}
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

// BeatComputer reports whether the player won a finished game against it.
func (s Summary) BeatComputer() bool { return s.Winner != computerSide }

// Standing is the player's results against one level under one set of rules.
// An assisted win adds to no streak and sets no best.
type Standing struct {
	Setup
	Wins, Losses       int
	Streak, BestStreak int
	// FewestShots is 0 until there is an unassisted win.
	FewestShots int
}

// Standings sums up finished games, which are given oldest first. The result is in
// order of level.
func Standings(games []Summary) []Standing {
	standings := map[Setup]Standing{}
	for _, game := range games {
		if !game.TwoPlayers {
			standings[game.Setup] = standings[game.Setup].with(game)
		}
	}
	return slices.SortedFunc(maps.Values(standings), func(a, b Standing) int {
		return cmp.Or(cmp.Compare(a.Level, b.Level), cmp.Compare(a.Rules().String(), b.Rules().String()))
	})
}

func (s Standing) with(game Summary) Standing {
	s.Setup = game.Setup
	switch {
	case !game.BeatComputer():
		s.Losses, s.Streak = s.Losses+1, 0
	case game.Assisted:
		s.Wins++
	default:
		s.Wins, s.Streak = s.Wins+1, s.Streak+1
		s.BestStreak = max(s.BestStreak, s.Streak)
		s.FewestShots = min(cmp.Or(s.FewestShots, game.Shots), game.Shots)
	}
	return s
}
