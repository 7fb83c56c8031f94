package kit

import (
	"slices"
	"strings"
)

// Column describes one column of a table.
type Column struct {
	Title string
	Width int
	Align Align
	// GrowWeight is the column's weight when [GrowColumns] shares out spare width. At 0 it does not grow.
	GrowWeight int
}

// NumberColumn returns a right-aligned column that is as wide as its title, and at least 4 cells.
func NumberColumn(title string) Column {
	return Column{Title: title, Width: max(len(title), 4), Align: End}
}

// GrowColumns returns a copy of columns, widened so that the table fills width. The spare
// width is shared out in proportion to [Column.GrowWeight].
func GrowColumns(columns []Column, width int) []Column {
	const padding = 2 // formatRow puts a space on each side of a cell.
	spare := width
	totalWeight := 0
	for _, c := range columns {
		spare -= c.Width + padding
		totalWeight += c.GrowWeight
	}
	grown := slices.Clone(columns)
	for i := range grown {
		grown[i].Width += max(spare, 0) * grown[i].GrowWeight / max(totalWeight, 1)
	}
	return grown
}

// NoRow tells [Theme.Rows] that no row is selected.
const NoRow = -1

// Rows draws a table with a header line, and highlights the selected row. A row may have
// fewer cells than there are columns. The table in Bubbles is not used, since it measures
// text by grapheme and so disagrees with text.Width about some names.
func (t *Theme) Rows(columns []Column, rows [][]string, selected int) Block {
	var titles []string
	for _, c := range columns {
		titles = append(titles, c.Title)
	}
	lines := []string{t.Fg(Muted).Render(formatRow(columns, titles))}
	for y, row := range rows {
		line := formatRow(columns, row)
		if y == selected {
			line = t.selectedRowInk().Render(line)
		}
		lines = append(lines, line)
	}
	return Text(lines...)
}

// formatRow fits each cell to its column and joins them. Missing cells are left blank.
func formatRow(columns []Column, cells []string) string {
	var line strings.Builder
	for x, c := range columns {
		cell := ""
		if x < len(cells) {
			cell = cells[x]
		}
		line.WriteString(" " + Fit(cell, c.Width, c.Align) + " ")
	}
	return line.String()
}

func (t *Theme) selectedRowInk() Ink {
	if t.hasFewColors() {
		return t.Selected()
	}
	// Reverse video is avoided, since it would make a chart in the row look upside down.
	return t.Fg(Accent) + Bold + t.Bg(Highlight)
}
