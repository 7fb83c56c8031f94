//go:build unix

package testkit

import (
	"strings"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// Screen returns the text on show, a line for each row, without trailing spaces.
func (t *Terminal) Screen() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	rows := strings.Split(t.emulator.String(), "\n")
	for y, row := range rows {
		rows[y] = strings.TrimRight(row, " ")
	}
	return strings.Join(rows, "\n")
}

// Cell returns the content and style of one cell.
func (t *Terminal) Cell(x, y int) uv.Cell {
	t.tb.Helper()
	t.mu.Lock()
	defer t.mu.Unlock()
	cell := t.emulator.CellAt(x, y)
	if cell == nil {
		t.tb.Fatalf("cell %d,%d is off the screen", x, y)
		return uv.Cell{}
	}
	return *cell
}

// Output returns every byte that the program has written so far.
func (t *Terminal) Output() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.output)
}

// Started returns when the program was launched.
func (t *Terminal) Started() time.Time { return t.started }

// LastOutput returns when the program last wrote.
func (t *Terminal) LastOutput() time.Time {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.lastOutput
}

// AltScreen reports whether the alternate screen is on show.
func (t *Terminal) AltScreen() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.emulator.IsAltScreen()
}

// CursorHidden reports whether the cursor is hidden.
func (t *Terminal) CursorHidden() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.emulator.CursorHidden()
}

// MouseOn reports whether the program has asked to be told of clicks.
func (t *Terminal) MouseOn() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.modes[ansi.ModeMouseNormal] || t.modes[ansi.ModeMouseButtonEvent] || t.modes[ansi.ModeMouseAnyEvent]
}
