package standings

import (
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
)

// gamesTable has each bowler's games in the matches that a week's sheet lists, over their team's totals.
func gamesTable(s league.Standings) kit.Table {
	games := 0
	for _, o := range s.Latest {
		games = max(games, len(o.Games))
	}
	var rows [][]string
	for _, o := range s.Latest {
		for i, side := range league.Sides() {
			team := teamName(o, i)
			if o.Week != s.Week || o.Second {
				team += ", " + o.Date.Time().Format("2 Jan")
			}
			addRow := func(labels, figures []string) { // The last figure is for the night.
				last := len(figures) - 1
				row := slices.Concat([]string{team}, labels, figures[:last], make([]string, games-last), figures[last:])
				rows = append(rows, row)
			}
			lines := lists.Filter(o.Lines, func(l league.Line) bool { return l.Team == side })
			for _, line := range lines {
				labels := []string{formatName(line.Name), FormatScore(line.Average), fmt.Sprint(line.Handicap)}
				addRow(labels, FormatLine(line.Name, line.Games))
			}
			for _, total := range TotalsOf(o.Sides[i]) {
				if lines != nil {
					addRow([]string{total.Label, "", ""}, total.Figures)
				}
			}
		}
	}
	columns := append(teamAndBowlerColumns(), kit.NumberColumns("Avg", "Hcp")...)
	for n := range games {
		columns = append(columns, kit.NumberColumn(fmt.Sprint(n+1)))
	}
	t := kit.NewTable("This week's games", append(columns, kit.NumberColumn("Series")), rows)
	t.Note = "Hcp is from Avg. a Absent. v Vacancy. r Retired. f Forfeit."
	return t
}

func teamAndBowlerColumns() []kit.Column {
	return []kit.Column{kit.NameColumn("Team"), kit.NameColumn("Bowler")}
}

// FormatLine returns a line's scratch score in each game, and then their sum.
func FormatLine(name string, games []league.Game) []string {
	var figures []string
	var series bowling.Score
	for _, game := range games {
		figure := fmt.Sprint(game.Score)
		switch {
		case !game.Played:
			figure = "-"
		case game.Absent:
			figure = kit.If(league.IsVacancy(name), "v", "a") + figure
		case game.Retired:
			figure = "r" + figure
		}
		figures = append(figures, figure)
		series += game.Score
	}
	return append(figures, FormatScore(series))
}

// Total is a row that sums up one side of a match.
type Total struct {
	Label string
	// Figures has one for each game, and then one for the night.
	Figures []string
}

// TotalsOf returns a side's scratch pins, and what decided each of its points. A contest that is still
// to come has a space, which keeps its row.
func TotalsOf(side league.Side) []Total {
	contests := append(slices.Clip(side.Games), side.Series)
	var totals []Total
	add := func(label string, figureOf func(league.Contest) string) {
		if figures := lists.Map(contests, figureOf); strings.Join(figures, "") != "" {
			totals = append(totals, Total{Label: label, Figures: figures})
		}
	}
	add(kit.If(side.Series.Forfeited, "Forfeited", "Scratch"), func(c league.Contest) string {
		return kit.If(c.Bowled, fmt.Sprint(c.Scratch), kit.If(c.Forfeited, "f", " "))
	})
	add("Needed", func(c league.Contest) string { return kit.If(c.Unopposed, fmt.Sprint(c.Target), "") })
	add("With handicap", func(c league.Contest) string {
		return kit.If(c.Bowled && !c.Unopposed, fmt.Sprint(c.Total()), kit.If(c.Unopposed || c.Forfeited, "", " "))
	})
	return totals
}
