package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// asciiFallbacks gives each ASCII character the glyphs that it stands in for.
var asciiFallbacks = []struct {
	ascii  rune
	glyphs string
}{
	{' ', "\u00a0"}, {'-', "─━▔"}, {'|', "│┊"}, {'+', "├┤┬┴┼±"},
	{'.', "·╭╮▃☆"}, {'\'', "╰╯°"}, {'~', "…"},
	{'<', "‹←"}, {'>', "›→▸"}, {'^', "↑▲"}, {'v', "↓"}, {'/', "╱"}, {'\\', "╲"},
	{'[', "┏┗"}, {']', "┓┛"}, {'(', "┌└"}, {')', "┐┘"},
	{'x', "×"}, {'X', "✕"}, {'o', "○"}, {'O', "●"}, {'*', "•★"}, {'@', "◆"},
	{'_', "▁▂"}, {'=', "■▀▄▅▆═"}, {':', "░"}, {'%', "▒"}, {'#', "▇█▟▙"},
}

// ASCII returns drawn text with an ASCII character in each cell. A symbol becomes one that
// looks like it, a letter loses its accents, and anything else becomes question marks of the
// same width.
func ASCII(text string) string {
	return replaceGlyphs(text, func(glyph string) bool {
		return strings.ContainsFunc(glyph, func(r rune) bool { return r >= utf8.RuneSelf })
	})
}

// ASCIISymbols is like [ASCII], but replaces only one-cell symbols and Latin letters. It is for
// a terminal with [WideLines], which shows other scripts well enough.
func ASCIISymbols(text string) string {
	return replaceGlyphs(text, func(glyph string) bool {
		return len(glyph) > 1 && isSimple(glyph) && widthOptions.String(glyph) == 1
	})
}

// replaceGlyphs replaces each glyph that shouldReplace accepts with ASCII of the same width.
func replaceGlyphs(text string, shouldReplace func(glyph string) bool) string {
	var result strings.Builder
	for glyphs := widthOptions.StringGraphemes(text); glyphs.Next(); {
		glyph := glyphs.Value()
		if !shouldReplace(glyph) {
			result.WriteString(glyph)
			continue
		}
		if cells := glyphWidth(glyph, glyphs.Width()); cells == 1 {
			result.WriteRune(fallbackFor(glyph))
		} else {
			result.WriteString(strings.Repeat("?", cells))
		}
	}
	return result.String()
}

// fallbackFor returns the ASCII character for a one-cell glyph: its entry in asciiFallbacks,
// or else the letter without its accents, or else a question mark.
func fallbackFor(glyph string) rune {
	for _, fallback := range asciiFallbacks {
		if strings.Contains(fallback.glyphs, glyph) {
			return fallback.ascii
		}
	}
	if base := norm.NFD.String(glyph)[0]; base < utf8.RuneSelf {
		return rune(base)
	}
	return '?'
}
