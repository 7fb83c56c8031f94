package bowling

import (
	"cmp"
	"slices"
)

// Standing is a bowler's place in a game.
type Standing struct {
	// Place counts from 1. Bowlers who tie share a place, and the next is skipped.
	// Place is 0 for a bowler who left, or is blind.
	Place int
	Bowler
}

// Standings ranks the bowlers by their score so far with handicap, best first.
func (s *Session) Standings() []Standing {
	var unplaced []Standing
	standings := make([]Standing, 0, len(s.sheet.bowlers))
	for _, bowler := range s.sheet.bowlers {
		if !bowler.Placed() {
			unplaced = append(unplaced, Standing{Bowler: bowler})
		} else {
			standings = append(standings, Standing{Bowler: bowler})
		}
	}
	order := func(a, b Standing) int { return cmp.Compare(b.Total(), a.Total()) }
	slices.SortStableFunc(standings, order)
	for i := range standings {
		standings[i].Place = i + 1
		if i > 0 && order(standings[i-1], standings[i]) == 0 {
			standings[i].Place = standings[i-1].Place
		}
	}
	return append(standings, unplaced...)
}
