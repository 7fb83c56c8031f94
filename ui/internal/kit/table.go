package kit

import (
	"charm.land/bubbles/v2/table"
	"charm.land/lipgloss/v2"
)

// Column describes one column of a table.
type Column struct {
	Title string
	Width int
	Align Align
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
