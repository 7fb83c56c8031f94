package league

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"arcade/bowling"
)

// afterEveryDate is the date of a match that is still to come.
const afterEveryDate Date = "9999-99-99"

// Bowler is one bowler's line in the standings.
type Bowler struct {
	Name string
	// Team has the bowler on its roster. For a substitute it is the team that they last bowled for.
	Team       string
	Substitute bool
	Games      int
	// Pins, Average and the highs are scratch. HighSeries is 0 without two games in a night.
	Pins, Average        bowling.Score
	HighGame, HighSeries bowling.Score
	// Next holds the figures for the bowler's next match.
	Next Figures
	// Latest holds the bowler's games of the latest week.
	Latest []Game
}

// rankBowlers returns everyone who is on a roster or has been in a line-up, the highest average first.
func (s *Season) rankBowlers(outcomes []Outcome, latestWeek int) []Bowler {
	byName := map[string]*Bowler{}
	bowler := func(name string) *Bowler {
		folded := bowling.FoldName(name)
		if byName[folded] == nil {
			byName[folded] = &Bowler{}
		}
		byName[folded].Name = strings.TrimSpace(name)
		return byName[folded]
	}
	for _, o := range outcomes {
		for _, line := range o.Lines {
			if !line.isBowler {
				continue
			}
			b := bowler(line.Name)
			b.Games += len(line.counted)
			b.Pins += bowling.Sum(line.counted).Scratch
			b.HighGame = max(b.HighGame, bestRun(line.counted, 1, scratchOf))
			b.HighSeries = max(b.HighSeries, bestSeries(line.counted, o.Terms, scratchOf))
			b.Team = cmp.Or(o.TeamName(line.Team), b.Team)
			b.Substitute = b.Team != ""
			if o.Week == latestWeek {
				b.Latest = append(b.Latest, line.Games...)
			}
		}
	}
	for _, team := range s.League.Teams {
		for _, name := range team.Roster {
			if isBowler(bowling.Player{Name: name}) {
				b := bowler(name)
				b.Team = team.Name
				b.Substitute = false
			}
		}
	}

	next := Match{Date: afterEveryDate, Fixture: Fixture{Week: latestWeek + 1}}
	if latestWeek < s.Week() {
		next.Date = cmp.Or(s.DateOf(next.Week), s.DateOf(latestWeek).AddDays(1))
	}
	var bowlers []Bowler
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		b := byName[name]
		b.Average = tally{games: b.Games, pins: b.Pins}.average()
		b.Next = s.Figures(next, bowling.Player{Name: b.Name})
		bowlers = append(bowlers, *b)
	}
	slices.SortStableFunc(bowlers, func(a, b Bowler) int { return cmp.Compare(b.Average, a.Average) })
	return bowlers
}
