package bowling

import (
	"cmp"
	"slices"
)

// Standing is a bowler's rank.
type Standing struct {
	// Place counts from 1. Bowlers who tie share a place, and the next is skipped.
	Place int
	Bowler
}

// Standings ranks the bowlers by their score so far, best first.
func (s *Session) Standings() []Standing {
	standings := make([]Standing, len(s.sheet.bowlers))
	for i, bowler := range s.sheet.bowlers {
		standings[i].Bowler = bowler
	}
	order := func(a, b Standing) int { return cmp.Compare(b.Game.Score(), a.Game.Score()) }
	slices.SortStableFunc(standings, order)
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && order(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return standings
}
