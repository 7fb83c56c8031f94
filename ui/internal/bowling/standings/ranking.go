package standings

import (
	"cmp"
	"slices"

	"arcade/bowling"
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
func Rankings(careers []*bowling.Career) []Table {
	const placeColumn, nameColumn, averageColumn = 0, 1, 3
	ranked := slices.Clone(careers)
	slices.SortStableFunc(ranked, func(a, b *bowling.Career) int { return cmp.Compare(b.Average(), a.Average()) })

	var tables []Table
	for _, c := range ranked {
		title := text.Capitalize(Category(c))
		i := slices.IndexFunc(tables, func(t Table) bool { return t.Title == title })
		if i < 0 {
			i = len(tables)
			tables = append(tables, Table{
				Title:       title,
				Headings:    []string{"", "Bowler", "Games", "Average", "High", "Series", "Strikes", "Spares"},
				NameColumns: []int{nameColumn},
			})
		}
		table := &tables[i]
		row := []string{
			formatInt(len(table.Rows) + 1),
			formatName(c.Name),
			formatInt(len(c.Scores)),
			formatInt(c.Average()),
			formatInt(c.HighGame()),
			FormatScore(c.HighSeries),
			formatRate(c.Strikes),
			formatRate(c.Spares),
		}
		if len(table.Rows) > 0 {
			above := table.Rows[len(table.Rows)-1]
			if above[averageColumn] == row[averageColumn] {
				row[placeColumn] = above[placeColumn] // Equal averages share a place.
			}
		}
		table.Rows = append(table.Rows, row)
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return cmp.Compare(len(b.Rows), len(a.Rows)) })
	return tables
}
