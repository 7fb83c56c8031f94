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
	{' ', "\u00a0"}, {'-', "─━▔"}, {'|', "│┊"}, {'+', "├┤┬┴┼±"}, {'.', "·╭╮▃"}, {'\'', "╰╯°"}, {'~', "…"},
	{'<', "‹←"}, {'>', "›→▸"}, {'^', "↑▲"}, {'v', "↓"}, {'/', "╱"}, {'\\', "╲"},
	{'[', "┏┗"}, {']', "┓┛"}, {'(', "┌└"}, {')', "┐┘"},
	{'x', "×"}, {'X', "✕"}, {'o', "○"}, {'O', "●"}, {'*', "•★"}, {'@', "◆"},
	{'_', "▁▂"}, {'=', "■▀▄▅▆═"}, {':', "░"}, {'%', "▒"}, {'#', "▇█▟▙"},
}

// ASCII returns drawn text with a plain character in each cell. A letter loses its
// accents, and what has no likeness becomes question marks of the same width.
func ASCII(text string) string {
	return replaceGlyphs(text, func(glyph string) bool {
		return strings.ContainsFunc(glyph, func(r rune) bool { return r >= utf8.RuneSelf })
	})
}

// ASCIISymbols is [ASCII] for a terminal with [WideLines], which shows other scripts well enough.
func ASCIISymbols(text string) string {
	return replaceGlyphs(text, func(glyph string) bool { return len(glyph) > 1 && isSimple(glyph) && widthOptions.String(glyph) == 1 })
}

func replaceGlyphs(text string, replaces func(glyph string) bool) string {
	var plain strings.Builder
	for each := widthOptions.StringGraphemes(text); each.Next(); {
		switch glyph := each.Value(); {
		case !replaces(glyph):
			plain.WriteString(glyph)
		case glyphWidth(glyph, each.Width()) == 1:
			plain.WriteRune(fallbackFor(glyph))
		default:
			plain.WriteString(strings.Repeat("?", glyphWidth(glyph, each.Width())))
		}
	}
	return plain.String()
}

func fallbackFor(glyph string) rune {
	for _, s := range asciiFallbacks {
		if strings.Contains(s.glyphs, glyph) {
			return s.ascii
		}
	}
	if base := norm.NFD.String(glyph)[0]; base < utf8.RuneSelf {
		return rune(base)
	}
	return '?'
}
