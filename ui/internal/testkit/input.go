//go:build unix

package testkit

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
)

// Keys, as xterm sends them. A key sent straight after Esc is read as Alt and
// that key, so wait for Esc to take effect first.
const (
	Enter     = "\r"
	Esc       = "\x1b"
	Backspace = "\x7f"
	Up        = "\x1b[A"
	Home      = "\x1b[H"
	Down      = "\x1b[B"
	Right     = "\x1b[C"
	Left      = "\x1b[D"
	CtrlC     = "\x03"
	CtrlZ     = "\x1a"
)

// Send types raw bytes, all at once.
func (t *Terminal) Send(raw string) {
	t.tb.Helper()
	if _, err := t.write([]byte(raw)); err != nil {
		t.tb.Fatalf("sending %q: %v\n%s", raw, err, t.Screen())
	}
}

// Click presses and releases the left button on a cell. It first waits for the
// program to ask for the mouse, since a real terminal reports nothing till then.
func (t *Terminal) Click(x, y int) {
	t.tb.Helper()
	t.WaitUntil("mouse reporting", func(string) bool { return t.MouseOn() })
	left := ansi.EncodeMouseButton(ansi.MouseLeft, false, false, false, false)
	t.Send(ansi.MouseSgr(left, x, y, false) + ansi.MouseSgr(left, x, y, true))
}

// ClickOn waits for text to appear and clicks its first character.
func (t *Terminal) ClickOn(text string) {
	t.tb.Helper()
	t.Click(t.Find(text))
}

// Find waits for text to appear and returns the cell where it first begins.
func (t *Terminal) Find(text string) (x, y int) {
	t.tb.Helper()
	before, _, _ := strings.Cut(t.WaitFor(text), text)
	lineStart := strings.LastIndexByte(before, '\n') + 1
	return ansi.StringWidth(before[lineStart:]), strings.Count(before, "\n")
}
