package standings

import (
	"cmp"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/text"
)

// Category names the games that may share an average.
func Category(c *bowling.Career) string {
	switch {
	case c.Bumpers:
		return "bumpers " + c.Rules.String()
	case c.Lane:
		return "lane " + c.Rules.String()
	default:
		return c.Rules.String()
	}
}

// Rankings ranks bowlers by average, in a table for each category.
func Rankings(careers []*bowling.Career) []Table {
	var tables []Table
	for _, c := range slices.SortedStableFunc(slices.Values(careers), func(a, b *bowling.Career) int { return cmp.Compare(b.Average(), a.Average()) }) {
		title := text.Capitalize(Category(c))
		i := slices.IndexFunc(tables, func(t Table) bool { return t.Title == title })
		if i < 0 {
			headings := []string{"", "Bowler", "Games", "Average", "High", "Series", "Strikes", "Spares"}
			i, tables = len(tables), append(tables, Table{Title: title, Headings: headings, NameColumns: []int{1}})
		}
		rows := tables[i].Rows
		row := []string{formatInt(len(rows) + 1), formatName(c.Name), formatInt(len(c.Scores)), formatInt(c.Average()), formatInt(c.HighGame()), FormatScore(c.HighSeries), formatRate(c.Strikes), formatRate(c.Spares)}
		if last := len(rows) - 1; last >= 0 && rows[last][3] == row[3] {
			row[0] = rows[last][0] // Equal averages share a place.
		}
		tables[i].Rows = append(tables[i].Rows, row)
	}
	slices.SortStableFunc(tables, func(a, b Table) int { return cmp.Compare(len(b.Rows), len(a.Rows)) })
	return tables
}

// formatRate words a rate, of which there may have been no chance.
func formatRate(r bowling.Rate) string {
	if r.Of == 0 {
		return "-"
	}
	return text.Percent(r.Share())
}
