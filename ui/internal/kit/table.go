package kit

import "slices"

// Column describes one column of a table.
type Column struct {
	Title string
	Width int
	Align Align
	// Grows is the column's share of any width to spare.
	Grows int
}

// NumberColumn returns a column of numbers, as wide as its title.
func NumberColumn(title string) Column {
	return Column{Title: title, Width: max(len(title), 4), Align: End}
}

// GrowColumns returns columns that have grown to fill a width, as far as they may.
func GrowColumns(columns []Column, width int) []Column {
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

// Rows draws a table with a header line, and one row highlighted. A row may end early. The
// table of Bubbles is no use here, since it measures names by grapheme.
func (t *Theme) Rows(columns []Column, rows [][]string, selected int) Block {
	line := func(cells []string) (line string) {
		cells = append(slices.Clip(cells), make([]string, len(columns))...)
		for x, c := range columns {
			line += " " + Fit(cells[x], c.Width, c.Align) + " "
		}
		return line
	}
	var titles []string
	for _, c := range columns {
		titles = append(titles, c.Title)
	}
	lines := []string{t.Fg(Muted).Render(line(titles))}
	for y, row := range rows {
		text := line(row)
		if y == selected {
			text = t.selectedRowInk().Render(text)
		}
		lines = append(lines, text)
	}
	return Text(lines...)
}

func (t *Theme) selectedRowInk() Ink {
	if t.hasFewColors() {
		return t.Selected()
	}
	return t.Fg(Accent) + Bold + t.Bg(Highlight) // In reverse, a chart in the row would be upside down.
}
