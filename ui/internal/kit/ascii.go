package kit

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
	var plain strings.Builder
	for graphemes := measure.StringGraphemes(text); graphemes.Next(); {
		switch glyph := graphemes.Value(); {
		case !strings.ContainsFunc(glyph, func(r rune) bool { return r >= utf8.RuneSelf }):
			plain.WriteString(glyph)
		case graphemes.Width() == 1:
			plain.WriteRune(standInFor(glyph))
		default:
			plain.WriteString(strings.Repeat("?", graphemes.Width()))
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
