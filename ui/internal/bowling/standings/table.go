// Package standings turns a league's standings, and a ranking of bowlers, into tables of plain
// text. The screen, the command line and the HTML page all show the same tables.
package standings

import (
	"slices"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// Table is a titled table whose cells are unstyled text.
type Table struct {
	Title    string
	Headings []string
	// NameColumns holds the indexes of the columns of names. The other columns hold figures.
	NameColumns []int
	Rows        [][]string
}

// IsFigure reports whether a column holds figures, which are aligned to the right.
func (t Table) IsFigure(column int) bool { return !slices.Contains(t.NameColumns, column) }

// Columns returns columns that are each as wide as their widest cell. If together they would be
// wider than width, the widest columns of names are narrowed until they fit.
func (t Table) Columns(width int) []kit.Column {
	const padding = 2
	columns := make([]kit.Column, len(t.Headings))
	totalWidth := 0
	for i, heading := range t.Headings {
		columns[i] = kit.Column{Title: heading, Width: text.Width(heading)}
		for _, row := range t.Rows {
			columns[i].Width = max(columns[i].Width, text.Width(row[i]))
		}
		if t.IsFigure(i) {
			columns[i].Align = kit.End
		} else {
			columns[i].GrowWeight = 1
		}
		totalWidth += columns[i].Width + padding
	}
	for range totalWidth - width {
		widest := slices.MaxFunc(t.NameColumns, func(a, b int) int { return columns[a].Width - columns[b].Width })
		columns[widest].Width--
	}
	return columns
}
