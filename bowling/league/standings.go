package league

import (
	"cmp"
	"math"
	"slices"

	"arcade/bowling"
)

// Standings are a league's tables after one of its weeks.
type Standings struct {
	// Date and Terms are the week's.
	Week  int
	Date  Date
	Terms Terms
	// SeasonStart is the season's first week, and FirstWeek the first whose points count.
	SeasonStart, FirstWeek int
	// Teams is sorted by points won and then by pins, and Bowlers by average. The best come first.
	Teams   []TeamStanding
	Bowlers []Bowler
	// Latest holds the week's matches between teams, and any made up since the week before.
	Latest []Outcome
	// BowlerHighs and TeamHighs are for the season so far.
	BowlerHighs, TeamHighs Highs
}

// TeamStanding is one team's line in the standings.
type TeamStanding struct {
	// Place counts from 1. Teams level on points and on pins share a place.
	Place     int
	Name      string
	Won, Lost Points
	// Pins includes handicaps, and Scratch does not.
	Pins, Scratch bowling.Score
}

// Percent returns the part of its points that the team has won, to one decimal place. A half is
// rounded up, as on a printed sheet.
func (t TeamStanding) Percent() float64 {
	return math.Round(1000*float64(t.Won)/float64(max(t.Won+t.Lost, 1))) / 10
}

// Standings is [Season.StandingsAfter] for the week that the league has reached.
func (s *Season) Standings(from Date) Standings { return s.StandingsAfter(s.Week(), from) }

// StandingsAfter ranks the teams and the bowlers by the matches of a week and of earlier ones. A date
// other than "" starts a new half: the teams' points and pins are then those of the weeks that were
// mainly bowled on or after it.
func (s *Season) StandingsAfter(week int, from Date) Standings {
	standings := Standings{Week: week, Date: s.DateOf(week), Terms: s.League.TermsOf(week)}
	weekBefore := 0
	for number := range s.weeks {
		if number < week {
			weekBefore = max(weekBefore, number)
		}
	}
	var all, counted []Outcome
	for _, m := range s.Matches {
		if m.Week > week {
			continue
		}
		o := s.Score(m)
		all = append(all, o)
		standings.SeasonStart = min(cmp.Or(standings.SeasonStart, m.Week), m.Week)
		if s.DateOf(m.Week) >= from {
			counted = append(counted, o)
			standings.FirstWeek = min(cmp.Or(standings.FirstWeek, m.Week), m.Week)
		}
		isListed := m.Week == week || m.Date > max(s.DateOf(weekBefore), s.DateOf(m.Week))
		if isListed && (o.Sides[0].Played() || o.Sides[1].Played()) {
			standings.Latest = append(standings.Latest, o)
		}
	}
	standings.Teams = s.rankTeams(counted)
	standings.Bowlers = s.rankBowlers(all, week)
	standings.BowlerHighs = highsOf(all, bowlerLines)
	standings.TeamHighs = highsOf(all, teamLines)
	return standings
}

// rankTeams totals the points and pins of each team, and returns the teams in order of place.
func (s *Season) rankTeams(outcomes []Outcome) []TeamStanding {
	var teams []TeamStanding
	indexes := map[string]int{}
	indexOf := func(name string) int {
		i, found := indexes[bowling.FoldName(name)]
		if !found {
			i = len(teams)
			indexes[bowling.FoldName(name)] = i
			teams = append(teams, TeamStanding{Name: name})
		}
		return i
	}
	for _, team := range s.League.Teams {
		indexOf(team.Name)
	}
	for _, o := range outcomes {
		for i, side := range o.Sides {
			if o.Teams[i] == "" || !side.Played() {
				continue
			}
			at := indexOf(o.Teams[i])
			teams[at].Won += side.Won
			teams[at].Lost += side.Lost
			teams[at].Pins += side.Series.Total()
			teams[at].Scratch += side.Series.Scratch
		}
	}
	slices.SortFunc(teams, func(a, b TeamStanding) int {
		return cmp.Or(compareTeams(a, b), cmp.Compare(a.Name, b.Name))
	})
	for i := range teams {
		teams[i].Place = i + 1
		if i > 0 && compareTeams(teams[i-1], teams[i]) == 0 {
			teams[i].Place = teams[i-1].Place
		}
	}
	return teams
}

// compareTeams puts the team with more points first, or else the team with more pins.
func compareTeams(a, b TeamStanding) int {
	return cmp.Or(cmp.Compare(b.Won, a.Won), cmp.Compare(b.Pins, a.Pins))
}
