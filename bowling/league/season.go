package league

import (
	"cmp"
	"slices"

	"arcade/bowling"
)

// Season is a league with its matches. It never changes, so goroutines may share it.
type Season struct {
	// League lists every team that has bowled, with an inferred roster if it had none.
	League League
	// Matches is in order of date, and each has its week.
	Matches []Match

	// indexes is by match ID, and histories and entering are by folded name.
	indexes   map[string]int
	histories map[string]*history
	entering  map[string]bowling.Score
	weeks     map[int]*week
}

// NewSeason returns the season that some matches make, in whatever order they are given.
//
// The matches of a date that have no week get the next one. If all their teams are missing from an
// earlier week, as after a postponement, they get that week.
func NewSeason(l League, matches []Match) *Season {
	s := &Season{Matches: slices.Clone(matches), indexes: map[string]int{}, histories: map[string]*history{}}
	slices.SortStableFunc(s.Matches, func(a, b Match) int { return cmp.Compare(a.Date, b.Date) })
	s.numberWeeks()
	l.Teams = slices.Concat(l.Teams, inferTeams(l.Teams, s.Matches))
	for i, m := range s.Matches {
		s.indexes[m.ID] = i
		s.addToHistories(m)
	}
	return s.WithLeague(l)
}

// WithLeague returns the season as it would be in a changed league. It is quick, and infers no rosters.
func (s *Season) WithLeague(l League) *Season {
	changed := *s
	changed.League = l
	changed.entering = map[string]bowling.Score{}
	for name, average := range l.Entering {
		changed.entering[bowling.FoldName(name)] = average
	}
	return &changed
}

// Match returns the match that has an ID, and whether there is one.
func (s *Season) Match(id string) (Match, bool) {
	if i, found := s.indexes[id]; found {
		return s.Matches[i], true
	}
	return Match{}, false
}

// EnteringAverage returns the average that a bowler came with, or 0.
func (s *Season) EnteringAverage(name string) bowling.Score {
	return s.entering[bowling.FoldName(name)]
}

// Until returns the season as it stood at the end of a date.
func (s *Season) Until(last Date) *Season {
	return NewSeason(s.League, slices.DeleteFunc(slices.Clone(s.Matches), func(m Match) bool { return m.Date > last }))
}
