package kit

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Paging is the binding for the keys that jump through a long list. [Key] names them
// by their keypad digits.
var Paging = Bind("pgup pgdn home end", "move further", "3", "9", "7", "1")

// pageRows is how far PgUp and PgDn move the cursor.
const pageRows = 15

// RowClick is a click on the row of a list at this index.
type RowClick int

// List is the cursor and the scroll position of a list. The caller owns the rows.
type List struct {
	Cursor int
	// top is the index of the first visible row.
	top int
}

// Update moves the cursor among n rows, and reports whether a row was chosen.
func (l *List) Update(msg tea.Msg, n int) (chosen bool) {
	switch msg := msg.(type) {
	case RowClick:
		l.Cursor = int(msg)
		chosen = true
	case Scroll:
		l.Cursor += int(msg)
	case Key:
		chosen = key.Matches(msg, Choose)
		if key.Matches(msg, Vertical) {
			l.Cursor += msg.Step().Y
		}
		switch msg.String() {
		case "9": // PgUp
			l.Cursor -= pageRows
		case "3": // PgDn
			l.Cursor += pageRows
		case "7": // Home
			l.Cursor -= n
		case "1": // End
			l.Cursor += n
		}
	}
	l.Cursor = Clamp(l.Cursor, n)
	return chosen && n > 0
}

// Window returns which of n rows are visible in height lines: from first up to, but not
// including, end. It scrolls only as far as is needed to keep the cursor in view.
func (l *List) Window(n, height int) (first, end int) {
	l.top = min(l.top, l.Cursor, n-height)   // Up to the cursor, or to fill the window.
	l.top = max(l.top, l.Cursor-height+1, 0) // Down to the cursor.
	return l.top, min(l.top+height, n)
}

// View draws a list of n rows as a table: a header line and then height lines. It calls
// row only for the visible rows, so the cost does not grow with the list.
func (l *List) View(t *Theme, columns []Column, n int, row func(int) []string, height int) Block {
	first, end := l.Window(n, height)
	var rows [][]string
	for i := first; i < end; i++ {
		rows = append(rows, row(i))
	}
	table := t.Rows(columns, rows, l.Cursor-first).OnClickAt(func(_, y int) tea.Msg {
		if y == 0 {
			return nil // The header.
		}
		return RowClick(first + y - 1)
	})
	return table.Place(Size{Width: table.width, Height: height + 1}, Start, Start)
}
