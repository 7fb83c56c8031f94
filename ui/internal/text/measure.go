package text

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/clipperhouse/displaywidth"
)

// widthOptions splits text into glyphs, which are graphemes and escape sequences, and
// measures them. It counts line-drawing and block characters as one cell, whatever the
// environment says: see [WideLines].
var widthOptions = displaywidth.Options{ControlSequences: true}

// isSimple reports whether text has only Latin letters and the symbols that the program
// draws with. These have the same width whether they are counted by grapheme or by code
// point, so such text can be measured the quick way.
func isSimple(text string) bool {
	const (
		firstMarkByte = 0xcc // The first UTF-8 byte of U+0300, where the combining marks begin.
		symbolByte    = 0xe2 // The first UTF-8 byte of U+2000 to U+2FFF.
	)
	for i := range len(text) {
		if text[i] >= firstMarkByte && text[i] != symbolByte {
			return false
		}
	}
	return true
}

// Width returns how many cells a line takes. Like the renderer and most terminals it adds up
// code points, so a syllable of Hindi or Thai may take more than one cell.
func Width(line string) int {
	if isSimple(line) {
		return widthOptions.String(line)
	}
	width := 0
	for glyphs := widthOptions.StringGraphemes(line); glyphs.Next(); {
		width += glyphWidth(glyphs.Value(), glyphs.Width())
	}
	return width
}

// glyphWidth returns how many cells to allow for a glyph: the larger of its width as one
// grapheme and the sum of its code points' widths, so that it fits however a terminal counts.
func glyphWidth(glyph string, graphemeWidth int) int {
	if isSimple(glyph) {
		return graphemeWidth
	}
	return max(ansi.StringWidthWc(glyph), graphemeWidth)
}

// Cut shortens a line to a width, ending it with an ellipsis if it was longer. Escape
// sequences after the cut are kept, so that styles are still reset.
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
	remaining := width
	for glyphs := widthOptions.StringGraphemes(line); glyphs.Next(); {
		glyph := glyphs.Value()
		cells := glyphWidth(glyph, glyphs.Width())
		switch {
		case cells < remaining || glyph[0] == ansi.ESC:
			remaining -= cells
			cut.WriteString(glyph)
		case remaining > 0:
			remaining = 0
			cut.WriteString("…")
		}
	}
	return cut.String()
}

// FirstFitting returns the first of the candidates that fits a width, or else the last.
func FirstFitting(width int, candidates ...string) string {
	for _, candidate := range candidates {
		if Width(candidate) <= width {
			return candidate
		}
	}
	return candidates[len(candidates)-1]
}

// Spaces returns n spaces, and none if n is negative.
func Spaces(n int) string { return strings.Repeat(" ", max(n, 0)) }

// PadForRenderer adjusts a finished view for a renderer that measures text by the given method.
// Where the renderer finds a word narrower than [Width] did, spaces are added after the word,
// so that nothing to its right moves.
func PadForRenderer(view string, method ansi.Method) string {
	if isSimple(view) {
		return view
	}
	var padded strings.Builder
	missingCells := 0
	for glyphs := widthOptions.StringGraphemes(view); glyphs.Next(); {
		glyph := glyphs.Value()
		if !isSimple(glyph) {
			missingCells += glyphWidth(glyph, glyphs.Width()) - method.StringWidth(glyph)
		} else if missingCells > 0 {
			padded.WriteString(Spaces(missingCells))
			missingCells = 0
		}
		padded.WriteString(glyph)
	}
	return padded.String()
}

// WideLines reports whether the renderer counts line-drawing and block characters as two
// cells, which it does when RUNEWIDTH_EASTASIAN says that the terminal does. Those characters
// must then be replaced, by [ASCIISymbols].
func WideLines() bool { return ansi.StringWidth("─") > 1 }
