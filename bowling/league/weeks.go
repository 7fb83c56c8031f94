package league

import (
	"cmp"
	"maps"
	"slices"

	"arcade/bowling"
)

// week is what a season knows of one of its weeks.
type week struct {
	// matchesOn counts the week's matches by the date that they were bowled on.
	matchesOn map[Date]int
	// teams holds the folded names of the teams that have a match.
	teams map[string]bool
	// contested is set if any match has two teams, so that a lone team is on a bye.
	contested bool
}

func (w *week) dates() []Date { return slices.Sorted(maps.Keys(w.matchesOn)) }

// mainDate returns the date of most of the week's matches.
func (w *week) mainDate() Date {
	return slices.MaxFunc(w.dates(), func(a, b Date) int { return w.matchesOn[a] - w.matchesOn[b] })
}

func (w *week) hasAny(teams [2]string) bool {
	return w != nil && (w.teams[bowling.FoldName(teams[0])] || w.teams[bowling.FoldName(teams[1])])
}

func (s *Season) addToWeek(m *Match) {
	w := s.weeks[m.Week]
	if w == nil {
		w = &week{matchesOn: map[Date]int{}, teams: map[string]bool{}}
		s.weeks[m.Week] = w
	}
	w.matchesOn[m.Date]++
	w.contested = w.contested || m.hasTwoTeams()
	for _, team := range m.Teams {
		if team != "" {
			w.teams[bowling.FoldName(team)] = true
		}
	}
}

// numberWeeks fills in s.weeks, and gives a week to each match that has none.
func (s *Season) numberWeeks() {
	s.weeks = map[int]*week{}
	latest := 0
	for rest := s.Matches; len(rest) > 0; {
		date := rest[0].Date
		var unnumbered []*Match
		var weeksOfDate []int
		for ; len(rest) > 0 && rest[0].Date == date; rest = rest[1:] {
			m := &rest[0]
			if m.Week == 0 {
				unnumbered = append(unnumbered, m)
				continue
			}
			s.addToWeek(m)
			weeksOfDate = append(weeksOfDate, m.Week)
			latest = max(latest, m.Week)
		}
		if unnumbered == nil {
			continue
		}
		number := cmp.Or(s.firstFreeWeek(weeksOfDate, unnumbered), s.postponedWeek(unnumbered), latest+1)
		latest = max(latest, number)
		for _, m := range unnumbered {
			m.Week = number
			s.addToWeek(m)
		}
	}
}

// firstFreeWeek returns the first of some weeks in which no team of some matches has bowled, or 0.
func (s *Season) firstFreeWeek(weeks []int, matches []*Match) int {
	for _, number := range weeks {
		if !slices.ContainsFunc(matches, func(m *Match) bool { return s.weeks[number].hasAny(m.Teams) }) {
			return number
		}
	}
	return 0
}

// postponedWeek returns the earliest week so far that the matches of one date are missing from, or 0.
func (s *Season) postponedWeek(matches []*Match) int {
	if !slices.ContainsFunc(matches, func(m *Match) bool { return m.hasTwoTeams() && !m.AsPlayed }) {
		return 0
	}
	contested := slices.DeleteFunc(slices.Sorted(maps.Keys(s.weeks)), func(n int) bool { return !s.weeks[n].contested })
	return s.firstFreeWeek(contested, matches)
}

// WeekOf returns a match's week. For a new match without one, that is [Season.NextWeek].
func (s *Season) WeekOf(m Match) int {
	if m.Week > 0 {
		return m.Week
	}
	if known, found := s.Match(m.ID); found {
		return known.Week
	}
	return s.NextWeek(m.Teams)
}

// Week returns the week that the league has reached, or 0 before the first match. That is the
// highest week, leaving out any whose matches so far were all bowled ahead of an earlier week's.
func (s *Season) Week() int {
	reached := 0
	var latestStart Date
	for _, number := range slices.Sorted(maps.Keys(s.weeks)) {
		dates := s.weeks[number].dates()
		if dates[len(dates)-1] >= latestStart {
			reached = number
		}
		latestStart = max(latestStart, dates[0])
	}
	return reached
}

// DateOf returns the date of most of a week's matches, or "" if it has none.
func (s *Season) DateOf(week int) Date {
	if w := s.weeks[week]; w != nil {
		return w.mainDate()
	}
	return ""
}

// NextWeek returns the first week, from the one that the league has reached, in which neither of
// two teams has a match.
func (s *Season) NextWeek(teams [2]string) int {
	number := max(s.Week(), 1)
	for s.weeks[number].hasAny(teams) {
		number++
	}
	return number
}

// Clash returns another match that one of m's teams has in m's week, and whether there is one. A
// match that is marked as a second, or is scored as played, clashes with none.
func (s *Season) Clash(m Match) (Match, bool) {
	week := s.WeekOf(m)
	for _, other := range s.Matches {
		sharesTeam := other.Week == week && (other.HasTeam(m.Teams[0]) || other.HasTeam(m.Teams[1]))
		if sharesTeam && other.ID != m.ID && !other.Second && m.TakesWeek() {
			return other, true
		}
	}
	return Match{}, false
}

// UsualDate returns when a week is bowled: on its date if it has matches, and otherwise a whole number of
// weeks from the one that the league has reached. It returns "" before the first match.
func (s *Season) UsualDate(week int) Date {
	const daysInAWeek = 7
	if s.weeks[week] != nil || s.Week() == 0 {
		return s.DateOf(week)
	}
	return s.DateOf(s.Week()).AddDays(daysInAWeek * (week - s.Week()))
}
