package draw

import (
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

// deckGlyphs gives each class of ship a character for each of its cells, from the stern.
var deckGlyphs = [battleship.AllShips]string{
	battleship.Carrier:    "══■══",
	battleship.Battleship: "◆■●◆",
	battleship.Cruiser:    "●■◆",
	battleship.Submarine:  "─▲─",
	battleship.Destroyer:  "●■",
	battleship.Frigate:    "■◆",
	battleship.Gunboat:    "◆",
}

// drawShip draws a ship as an outline round its deck glyphs, with the bow to the right or at the top.
func (g glyphGrid) drawShip(s Ship) {
	s.Down = s.Down && s.Ship.Size() > 1
	ink := g.theme.Fg(kit.None) + kit.Bold
	deck := []rune(deckGlyphs[s.Ship])
	switch s.Condition {
	case Wrecked:
		ink = g.theme.Fg(kit.Muted)
		deck = []rune(strings.Repeat("▒", len(deck)))
	case InHand:
		ink = g.theme.Fg(kit.Good) + kit.Bold + kit.Reverse
	}
	size := kit.Size{Width: len(deck) * g.cellSize.Width, Height: g.cellSize.Height}
	if s.Down {
		size = kit.Size{Width: g.cellSize.Width, Height: len(deck) * g.cellSize.Height}
	}
	for y := range size.Height {
		line := opaque(hullOutline(y, size, s.Down))
		if s.Condition == Wrecked {
			line = strings.ReplaceAll(line, "═", "▒")
		}
		g.put(s.Bow, 0, y, ink, line)
	}

	i := 0
	for c := range s.Cells().All() {
		char := deck[i]
		y := g.cellSize.Height / 2
		coversOutline := false
		if s.Down {
			char = deck[len(deck)-1-i]
			y = min(y, size.Height-2-i*g.cellSize.Height) // The hull's last line is the stern.
			onStern := y < 0
			onBow := i == 0 && y == 0
			coversOutline = onStern || onBow
		}
		if !coversOutline || s.Condition == Wrecked {
			width := g.deckGlyphWidth(i == 0 || i == len(deck)-1)
			g.put(c, (g.cellSize.Width-width)/2, max(y, 0), ink, strings.Repeat(string(char), width))
		}
		i++
	}
}

// deckGlyphWidth returns how many times to repeat a deck glyph so that it is centred in its cell.
// The narrowest cells have no space for one at either end of the ship, where the outline is.
func (g glyphGrid) deckGlyphWidth(atEnd bool) int {
	if g.cellSize.Width == int(TinyScale) && atEnd {
		return 0
	}
	return 2
}

// hullOutline returns line y of the outline of a hull that fills a size.
func hullOutline(y int, size kit.Size, down bool) string {
	between := func(left, fill, right string) string { return left + strings.Repeat(fill, size.Width-2) + right }
	top, bottom := y == 0, y == size.Height-1
	switch {
	case down && top:
		bow := "╱" + strings.Repeat("▔", max(size.Width-4, 0)) + "╲"
		return kit.Fit(bow, size.Width, kit.Center)
	case down && bottom:
		return between("╰", "─", "╯")
	case down:
		return between("│", " ", "│")
	case top && bottom:
		return between("(", "═", ">")
	case top:
		return between("╭", "─", "╲")
	case bottom:
		return between("╰", "─", "╱")
	default:
		return between("│", " ", ">")
	}
}
