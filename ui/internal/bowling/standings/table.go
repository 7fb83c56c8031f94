// Package standings words a league's sheet and a ranking of bowlers as tables, which the
// screen, the shell and a printed page all show alike.
package standings

import (
	"slices"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// maxNameWidth is wider than any page gives one.
const maxNameWidth = 60

// Table is rows of plain words and figures.
type Table struct {
	Title    string
	Headings []string
	// NameColumns are the columns that hold a name. The rest hold figures.
	NameColumns []int
	Rows        [][]string
}

// IsFigure reports whether a column holds figures.
func (t Table) IsFigure(column int) bool { return !slices.Contains(t.NameColumns, column) }

// Columns returns columns that are as wide as their cells, with the names cut to fit a width.
func (t Table) Columns(width int) []kit.Column {
	const padding = 2
	columns := make([]kit.Column, len(t.Headings))
	for i, heading := range t.Headings {
		columns[i] = kit.Column{Title: heading, Width: text.Width(heading)}
		for _, row := range t.Rows {
			columns[i].Width = max(columns[i].Width, text.Width(row[i]))
		}
		if t.IsFigure(i) {
			columns[i].Align = kit.End
		} else {
			columns[i].Grows = 1
		}
		width -= columns[i].Width + padding
	}
	for ; width < 0; width++ {
		columns[slices.MaxFunc(t.NameColumns, func(a, b int) int { return columns[a].Width - columns[b].Width })].Width--
	}
	return columns
}
