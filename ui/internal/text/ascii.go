package text

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// standIns gives each ASCII character the glyphs that it stands in for.
var standIns = []struct {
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
	return substitute(text, func(glyph string) bool {
		return strings.ContainsFunc(glyph, func(r rune) bool { return r >= utf8.RuneSelf })
	})
}

// ASCIISymbols is [ASCII] for a terminal with [WideLines], which shows other scripts well enough.
func ASCIISymbols(text string) string {
	return substitute(text, func(glyph string) bool { return len(glyph) > 1 && ours(glyph) && glyphs.String(glyph) == 1 })
}

func substitute(text string, replaces func(glyph string) bool) string {
	var plain strings.Builder
	for each := glyphs.StringGraphemes(text); each.Next(); {
		switch glyph := each.Value(); {
		case !replaces(glyph):
			plain.WriteString(glyph)
		case cellsOf(glyph, each.Width()) == 1:
			plain.WriteRune(standInFor(glyph))
		default:
			plain.WriteString(strings.Repeat("?", cellsOf(glyph, each.Width())))
		}
	}
	return plain.String()
}

func standInFor(glyph string) rune {
	for _, s := range standIns {
		if strings.Contains(s.glyphs, glyph) {
			return s.ascii
		}
	}
	if base := norm.NFD.String(glyph)[0]; base < utf8.RuneSelf {
		return rune(base)
	}
	return '?'
}
