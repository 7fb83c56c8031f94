package kit

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Paging is the keys that move through a long list.
var Paging = Bind("pgup pgdn home end", "move further", "3", "9", "7", "1")

const pageRows = 15

// RowClick is a click on the row of a list at this index.
type RowClick int

// List is a cursor over rows, of which a window is shown.
type List struct {
	Cursor int
	top    int
}

// Update moves the cursor among n rows, and reports whether a row was chosen.
func (l *List) Update(msg tea.Msg, n int) (chosen bool) {
	switch msg := msg.(type) {
	case RowClick:
		l.Cursor, chosen = int(msg), true
	case Scroll:
		l.Cursor += int(msg)
	case Key:
		chosen = key.Matches(msg, Choose)
		if key.Matches(msg, Vertical) {
			l.Cursor += msg.Step().Y
		}
		l.Cursor += map[string]int{"9": -pageRows, "3": pageRows, "7": -n, "1": n}[msg.String()]
	}
	l.Cursor = Clamp(l.Cursor, n)
	return chosen && n > 0
}

// Window returns the range of the n rows to show in a height. It scrolls only as
// far as keeps the cursor in view.
func (l *List) Window(n, height int) (first, end int) {
	l.top = max(0, l.Cursor-height+1, min(l.top, l.Cursor, n-height))
	return l.top, min(l.top+height, n)
}

// View draws the window on n rows as a table of some height, with its header on top.
// Only the rows in view are asked for, so its cost does not grow with the list.
func (l *List) View(t *Theme, columns []Column, n int, row func(int) []string, height int) Block {
	first, end := l.Window(n, height)
	var rows [][]string
	for i := first; i < end; i++ {
		rows = append(rows, row(i))
	}
	table := t.Rows(columns, rows, l.Cursor-first).OnClickAt(func(_, y int) tea.Msg {
		if y == 0 {
			return nil
		}
		return RowClick(first + y - 1)
	})
	return table.Place(Size{table.width, height + 1}, Start, Start)
}
