package kit

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// Ink is a Lip Gloss style reduced to its escape sequence. A board has hundreds
// of cells, and rendering a style for each would take longer than a frame.
// Inks combine with +, the later one winning.
type Ink string

// Inks that need no colour, and so survive NO_COLOR.
var (
	Bold          = inkOf(lipgloss.NewStyle().Bold(true))
	Strikethrough = Ink(ansi.Style{}.Strikethrough(true).String())
	Reverse       = inkOf(lipgloss.NewStyle().Reverse(true))
)

// inkOf returns the escape sequence that a style writes before its text.
func inkOf(style lipgloss.Style) Ink {
	const sample = "\ufffc"
	opening, _, _ := strings.Cut(style.Render(sample), sample)
	return Ink(opening)
}

// Render returns one line of text in the ink.
func (i Ink) Render(text string) string {
	if i == "" || text == "" {
		return text
	}
	return string(i) + text + ansi.ResetStyle
}

// Renderf formats one line of text in the ink.
func (i Ink) Renderf(format string, args ...any) string {
	return i.Render(fmt.Sprintf(format, args...))
}
