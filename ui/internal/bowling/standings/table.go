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
	// NameColumns holds the indexes of the columns of names, which may be cut short, and LabelColumns
	// those of other text, which may not. The other columns hold figures.
	NameColumns, LabelColumns []int
	Rows                      [][]string
	// Notes stand under the table.
	Notes []string
}

// IsFigure reports whether a column holds figures, which are aligned to the right.
func (t Table) IsFigure(column int) bool {
	return !slices.Contains(t.NameColumns, column) && !slices.Contains(t.LabelColumns, column)
}

// Groups splits a table into one for each run of rows with the same first cell. That cell is left
// out, and heads the next column instead.
func (t Table) Groups() []Table {
	shifted := func(columns []int) (moved []int) {
		for _, column := range columns {
			moved = append(moved, column-1)
		}
		return moved
	}
	var groups []Table
	for i, row := range t.Rows {
		if i == 0 || row[0] != t.Rows[i-1][0] {
			groups = append(groups, Table{
				Headings:     slices.Concat(row[:1], t.Headings[2:]),
				NameColumns:  shifted(t.NameColumns),
				LabelColumns: shifted(t.LabelColumns),
			})
		}
		last := &groups[len(groups)-1]
		last.Rows = append(last.Rows, row[1:])
	}
	return groups
}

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
		}
		if slices.Contains(t.NameColumns, i) {
			columns[i].GrowWeight = 1
		}
		totalWidth += columns[i].Width + padding
	}
	for range totalWidth - width {
		widest := slices.MaxFunc(t.NameColumns, func(a, b int) int { return columns[a].Width - columns[b].Width })
		columns[widest].Width = max(columns[widest].Width-1, 1)
	}
	return columns
}
