package standings

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
)

// maxGameColumns is how many games fit beside a match's names and totals. A longer match shows none.
const maxGameColumns = 3

// matchesTable has a row for each match of the latest week.
func matchesTable(s league.Standings) Table {
	games := 0
	for _, o := range s.Latest {
		games = max(games, len(o.Games))
	}
	if games > maxGameColumns {
		games = 0
	}
	t := Table{
		Title:       fmt.Sprintf("Week %d, with handicaps", s.Week),
		Headings:    []string{"Team", "Points", "Against", "Pins"},
		NameColumns: []int{0, 2},
	}
	for n := range games {
		t.Headings = append(t.Headings, fmt.Sprintf("Game %d", n+1))
	}
	for _, o := range s.Latest {
		result := ResultOf(o)
		row := []string{result.Team, result.Points, result.Against, result.Pins}
		for n := range games {
			row = append(row, formatPins(gameOf(o.Sides[0], n), gameOf(o.Sides[1], n)))
		}
		t.Rows = append(t.Rows, row)
		if result.Remark != "" {
			t.Notes = append(t.Notes, result.Remark)
		}
	}
	return t
}

func gameOf(side league.Side, n int) league.Contest {
	if n < len(side.Games) {
		return side.Games[n]
	}
	return league.Contest{}
}

// Result is how a match came out, in words that are safe to draw.
type Result struct {
	Team, Against string
	// Points and Pins are the first team's and then the other's, as in "3-1".
	Points, Pins string
	// Remark explains a forfeit, or points that were set by hand.
	Remark string
}

// ResultOf describes a match. A team without an opponent comes first, and its points are those won and lost.
func ResultOf(o league.Outcome) Result {
	own, other := 0, 1
	if !o.Sides[0].Played() && o.Teams[0] == "" {
		own, other = 1, 0
	}
	name := func(i int) string { return cmp.Or(formatName(o.Teams[i]), "Team "+string(league.Sides()[i])) }
	result := Result{
		Team:    name(own),
		Against: name(other),
		Points:  o.Sides[own].Won.String() + "-" + o.Sides[other].Won.String(),
		Pins:    formatPins(o.Sides[own].Series, o.Sides[other].Series),
	}
	if o.Teams[other] == "" && !o.Sides[other].Series.Bowled {
		result.Against = "nobody"
		if o.Unopposed {
			result.Against = "a bye"
		}
		result.Points = o.Sides[own].Won.String() + "-" + o.Sides[own].Lost.String()
	}

	var remarks []string
	for i, forfeits := range o.Forfeits {
		if forfeits {
			remarks = append(remarks, name(i)+" forfeited.")
		}
	}
	if reason := o.Ruling.Reason; reason != "" {
		remarks = append(remarks, fmt.Sprintf("Points of %s set by hand: %s", result.Team, formatReason(reason)))
	}
	result.Remark = strings.Join(remarks, " ")
	return result
}

// formatPins returns two teams' pins with handicap, leaving out a team that did not bowl.
func formatPins(a, b league.Contest) string {
	var pins []string
	for _, result := range []bowling.Result{a.Result, b.Result} {
		if result.Bowled {
			pins = append(pins, formatInt(result.Total()))
		}
	}
	return strings.Join(pins, "-")
}
