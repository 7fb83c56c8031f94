package kit

import (
	"slices"
	"strings"

	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

// Table is a titled table of unstyled text, for a screen, the shell or a page.
type Table struct {
	Title   string
	Columns []Column
	// Rows is how many rows there are. Row returns the cells of one, for the columns as they have been
	// fitted. A screen asks only for the rows in view.
	Rows int
	Row  func(row int, columns []Column) []string
	// Note stands under the table.
	Note string
}

// NewTable returns a table of some rows, with each column as wide as its widest cell.
func NewTable(title string, columns []Column, rows [][]string) Table {
	columns = slices.Clone(columns)
	for i := range columns {
		columns[i].Width = text.Width(columns[i].Title)
		for _, row := range rows {
			columns[i].Width = max(columns[i].Width, text.Width(row[i]))
		}
	}
	cellsOf := func(row int, _ []Column) []string { return rows[row] }
	return Table{Title: title, Columns: columns, Rows: len(rows), Row: cellsOf}
}

// Cells returns the cells of every row.
func (t Table) Cells() [][]string {
	rows := make([][]string, t.Rows)
	for i := range rows {
		rows[i] = t.Row(i, t.Columns)
	}
	return rows
}

// Column describes one column of a table.
type Column struct {
	Title string
	Width int
	Align Align
	// GrowWeight is the column's weight when [GrowColumns] shares out spare width. At 0 it neither
	// grows nor shrinks.
	GrowWeight int
}

// NumberColumn returns a right-aligned column that is as wide as its title, and at least 4 cells.
func NumberColumn(title string) Column {
	return Column{Title: title, Width: max(len(title), 4), Align: End}
}

// NameColumn returns a column of names, which grows and shrinks with its table.
func NameColumn(title string) Column { return Column{Title: title, GrowWeight: 1} }

// NumberColumns returns a [NumberColumn] for each title.
func NumberColumns(titles ...string) []Column { return lists.Map(titles, NumberColumn) }

// IsNumber reports whether the column is aligned to the right.
func (c Column) IsNumber() bool { return c.Align == End }

// tableWidth counts the space that formatRow puts on each side of a cell.
func tableWidth(columns []Column) int {
	width := 0
	for _, c := range columns {
		width += c.Width + 2
	}
	return width
}

// ShrinkColumns returns a copy of columns, with the widest of those that can shrink narrowed until the
// table fits a width.
func ShrinkColumns(columns []Column, width int) []Column {
	columns = slices.Clone(columns)
	for range tableWidth(columns) - width {
		widest := slices.MaxFunc(columns, func(a, b Column) int {
			return a.Width*min(a.GrowWeight, 1) - b.Width*min(b.GrowWeight, 1)
		})
		columns[slices.Index(columns, widest)].Width = max(widest.Width-1, 1)
	}
	return columns
}

// GrowColumns returns a copy of columns, fitted so that the table fills a width. The spare
// width is shared out in proportion to [Column.GrowWeight].
func GrowColumns(columns []Column, width int) []Column {
	columns = ShrinkColumns(columns, width)
	spare := max(width-tableWidth(columns), 0)
	totalWeight := 0
	for _, c := range columns {
		totalWeight += c.GrowWeight
	}
	for i := range columns {
		columns[i].Width += spare * columns[i].GrowWeight / max(totalWeight, 1)
	}
	return columns
}

// NoRow tells [Theme.Rows] that no row is selected.
const NoRow = -1

// Rows draws a table with a header line, and highlights the selected row. A row may have
// fewer cells than there are columns. The table in Bubbles is not used, since it measures
// text by grapheme and so disagrees with text.Width about some names.
func (t *Theme) Rows(columns []Column, rows [][]string, selected int) Block {
	titles := lists.Map(columns, func(c Column) string { return c.Title })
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
