package kit

import (
	"slices"

	"charm.land/bubbles/v2/table"
	"charm.land/lipgloss/v2"
)

// Column describes one column of a table.
type Column struct {
	Title string
	Width int
	Align Align
	// Grows is the column's share of any width to spare.
	Grows int
}

// Figure returns a column of numbers, as wide as its title.
func Figure(title string) Column { return Column{Title: title, Width: max(len(title), 4), Align: End} }

// Spread returns columns that have grown to fill a width, as far as they may.
func Spread(columns []Column, width int) []Column {
	const padding = 2
	spread, shares := slices.Clone(columns), 0
	for _, c := range columns {
		width, shares = width-c.Width-padding, shares+c.Grows
	}
	for i := range spread {
		spread[i].Width += max(width, 0) * spread[i].Grows / max(shares, 1)
	}
	return spread
}

// NoRow is the selection of a table that has none.
const NoRow = -1

// Rows draws a table with a header line, and one row highlighted.
func (t *Theme) Rows(columns []Column, rows [][]string, selected int) Block {
	width := 0
	heads := make([]table.Column, len(columns))
	for i, c := range columns {
		heads[i] = table.Column{Title: Fit(c.Title, c.Width, c.Align), Width: c.Width}
		width += c.Width + t.Table.Cell.GetHorizontalPadding()
	}
	body := make([]table.Row, len(rows))
	for y, row := range rows {
		for x, cell := range row {
			body[y] = append(body[y], Fit(cell, columns[x].Width, columns[x].Align))
		}
	}
	styles := t.Table
	if selected == NoRow {
		styles.Selected = lipgloss.NewStyle()
	}
	model := table.New(table.WithColumns(heads), table.WithRows(body), table.WithStyles(styles),
		table.WithWidth(width), table.WithHeight(len(rows)+1))
	model.SetCursor(selected)
	return Text(model.View())
}
