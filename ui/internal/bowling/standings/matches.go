package standings

import (
	"cmp"
	"fmt"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// matchesTable has a row for each match that a week's sheet lists.
func matchesTable(s league.Standings) kit.Table {
	var rows [][]string
	var remarks []string
	for _, o := range s.Latest {
		result := ResultOf(o)
		rows = append(rows, []string{result.Team, result.Points, result.Against, result.Pins})
		if o.Week != s.Week {
			const format = "%s v %s is week %d's, made up on %s."
			remarks = append(remarks, fmt.Sprintf(format, result.Team, result.Against, o.Week, dates.Brief(o.Date)))
		}
		if result.Remark != "" {
			remarks = append(remarks, result.Remark)
		}
	}
	t := kit.NewTable(fmt.Sprintf("Week %d, with handicaps", s.Week), ResultColumns(), rows)
	t.Note = strings.Join(remarks, "\n")
	return t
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
	result := Result{
		Team:    teamName(o, own),
		Against: teamName(o, other),
		Points:  o.Sides[own].Won.String() + "-" + o.Sides[other].Won.String(),
		Pins:    formatPins(o.Sides[own].Series, o.Sides[other].Series),
	}
	if o.Teams[other] == "" && !o.Sides[other].Series.Bowled {
		result.Against = "nobody"
		if o.Unopposed() {
			result.Against = "a bye"
		}
		result.Points = o.Sides[own].Won.String() + "-" + o.Sides[own].Lost.String()
	}

	var remarks []string
	for i, side := range o.Sides {
		if side.Series.Forfeited {
			remarks = append(remarks, teamName(o, i)+" forfeited.")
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
			pins = append(pins, fmt.Sprint(result.Total()))
		}
	}
	return strings.Join(pins, "-")
}

// DescribePoints says who won a match's points.
func DescribePoints(o league.Outcome) string {
	first := 0
	if o.Sides[1].Won > o.Sides[0].Won || !o.Sides[0].Played() ||
		(o.Sides[1].Series.Unopposed && o.Ruling == league.Ruling{}) {
		first = 1
	}
	winner, other := o.Sides[first], o.Sides[1-first]
	const nameWidth = 20
	name := text.Cut(teamName(o, first), nameWidth)
	switch {
	case winner.Won+winner.Lost == 0:
		return "No points count until other teams have a match in this week."
	case o.Unopposed() && o.Ruling == league.Ruling{}:
		return fmt.Sprintf("%s won %s of %s points.", name, winner.Won, winner.Won+winner.Lost)
	case winner.Won == other.Won:
		return fmt.Sprintf("The teams split the points, %s each.", winner.Won)
	}
	return fmt.Sprintf("%s won the points, %s to %s.", name, winner.Won, other.Won)
}

func teamName(o league.Outcome, side int) string {
	return cmp.Or(formatName(o.Teams[side]), "Team "+string(league.Sides()[side]))
}

// ResultColumns returns the columns of a [Result]'s team, points, opponent and pins.
func ResultColumns() []kit.Column {
	return []kit.Column{
		kit.NameColumn("Team"), kit.NumberColumn("Points"), kit.NameColumn("Against"), kit.NumberColumn("Pins"),
	}
}
