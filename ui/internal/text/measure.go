package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/clipperhouse/displaywidth"
)

// widthOptions splits text into graphemes and escapes. It takes lines and blocks for one cell,
// whatever the environment says: see [WideLines].
var widthOptions = displaywidth.Options{ControlSequences: true}

// isSimple reports whether text has only Latin letters and the symbols that we draw with, which
// are a cell each however they are counted.
func isSimple(text string) bool {
	const firstMark, symbols = 0xcc, 0xe2 // The first bytes of U+0300, and of U+2000 to U+2FFF.
	for i := range len(text) {
		if text[i] >= firstMark && text[i] != symbols {
			return false
		}
	}
	return true
}

// Width returns how many cells a line takes. Like the renderer and most terminals it adds up
// code points, so a syllable of Hindi or Thai may take more than one.
func Width(line string) (width int) {
	if isSimple(line) {
		return widthOptions.String(line)
	}
	for each := widthOptions.StringGraphemes(line); each.Next(); {
		width += glyphWidth(each.Value(), each.Width())
	}
	return width
}

// glyphWidth returns the room for a glyph that has some width as a grapheme. It is enough by either count.
func glyphWidth(glyph string, asGrapheme int) int {
	if isSimple(glyph) {
		return asGrapheme
	}
	return max(ansi.StringWidthWc(glyph), asGrapheme)
}

// Cut shortens a line to a width, ending it with an ellipsis if it was longer.
func Cut(line string, width int) string {
	switch {
	case width < 1:
		return ""
	case isSimple(line):
		return widthOptions.TruncateString(line, width, "…")
	case Width(line) <= width:
		return line
	}
	var cut strings.Builder
	for each := widthOptions.StringGraphemes(line); each.Next(); {
		switch cells := glyphWidth(each.Value(), each.Width()); {
		case cells < width || each.Value()[0] == ansi.ESC:
			width -= cells
			cut.WriteString(each.Value())
		case width > 0:
			width = 0
			cut.WriteString("…")
		}
	}
	return cut.String()
}

// PadForRenderer returns a finished view for a renderer that counts in some way. Where a word takes
// less than the room that [Width] gave it, spaces follow it, so that nothing after it moves.
func PadForRenderer(view string, counting ansi.Method) string {
	if isSimple(view) {
		return view
	}
	var padded strings.Builder
	owed := 0
	for each := widthOptions.StringGraphemes(view); each.Next(); {
		if glyph := each.Value(); !isSimple(glyph) {
			owed += glyphWidth(glyph, each.Width()) - counting.StringWidth(glyph)
		} else if owed > 0 {
			padded.WriteString(Spaces(owed))
			owed = 0
		}
		padded.WriteString(each.Value())
	}
	return padded.String()
}

// WideLines reports whether the renderer takes lines and blocks for two cells, as
// RUNEWIDTH_EASTASIAN tells it that the terminal does. They must then be drawn in ASCII.
func WideLines() bool { return ansi.StringWidth("─") > 1 }

// Spaces returns n spaces, and none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// FirstFitting returns the first of some wordings that fits a width, or else the last.
func FirstFitting(width int, wordings ...string) string {
	for _, text := range wordings {
		if Width(text) <= width {
			return text
		}
	}
	return wordings[len(wordings)-1]
}
