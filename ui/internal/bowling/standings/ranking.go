package standings

import (
	"cmp"
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

// Category names the kind of game that a career is made of. Only games of one category share an average.
func Category(c *bowling.Career) string {
	switch {
	case c.Bumpers:
		return "bumpers " + c.Rules.String()
	case c.Guided:
		return "guided " + c.Rules.String()
	case c.Lane:
		return "lane " + c.Rules.String()
	default:
		return c.Rules.String()
	}
}

// Rankings ranks bowlers by average, in a table for each category. The longest table comes first.
func Rankings(careers []*bowling.Career) []kit.Table {
	ranked := slices.Clone(careers)
	slices.SortStableFunc(ranked, func(a, b *bowling.Career) int { return cmp.Compare(b.Average(), a.Average()) })
	tables := lists.Map(lists.GroupBy(ranked, Category), rankingTable)
	slices.SortStableFunc(tables, func(a, b kit.Table) int { return cmp.Compare(b.Rows, a.Rows) })
	return tables
}

func rankingTable(ranked []*bowling.Career) kit.Table {
	var rows [][]string
	place := 1
	for i, c := range ranked {
		if c.Average() < ranked[place-1].Average() { // Equal averages share a place.
			place = i + 1
		}
		rows = append(rows, []string{
			fmt.Sprint(place),
			formatName(c.Name),
			fmt.Sprint(len(c.Scores)),
			fmt.Sprint(c.Average()),
			fmt.Sprint(c.HighGame()),
			FormatScore(c.HighSeries),
			formatRate(c.Strikes),
			formatRate(c.Spares),
		})
	}
	columns := rankedColumns("Bowler", "Games", "Average", "High", "Series", "Strikes", "Spares")
	return kit.NewTable(text.Capitalize(Category(ranked[0])), columns, rows)
}

// rankedColumns returns the columns of a place, a name and some figures.
func rankedColumns(name string, figures ...string) []kit.Column {
	return append([]kit.Column{kit.NumberColumn(""), kit.NameColumn(name)}, kit.NumberColumns(figures...)...)
}
