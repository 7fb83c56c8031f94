package draw

import (
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// glyphGrid is a board being written in characters. Every state has its own, so that
// colour is never the only signal.
type glyphGrid struct {
	theme *kit.Theme
	// cellSize is the room that one takes.
	cellSize kit.Size
	chars    [][]glyph
}

type glyph struct {
	char rune
	ink  kit.Ink
}

func newGlyphGrid(t *kit.Theme, scale Scale, columns, rows int) glyphGrid {
	g := glyphGrid{theme: t, cellSize: kit.Size{Width: int(scale), Height: int(scale) / 2}}
	for range rows * g.cellSize.Height {
		g.chars = append(g.chars, make([]glyph, columns*g.cellSize.Width))
	}
	return g
}

// put writes text at a place in a cell. Spaces leave what is there.
func (g glyphGrid) put(c battleship.Cell, x, y int, ink kit.Ink, text string) {
	line := g.chars[c.Row()*g.cellSize.Height+y]
	for _, char := range text {
		if char != ' ' {
			line[c.Column()*g.cellSize.Width+x] = glyph{char, ink}
		}
		x++
	}
}

// sign is a mark for cells of one line, and for those of two or more.
type sign struct {
	small string
	large [2]string
}

var (
	waterSign  = sign{"·", [2]string{"· ", ""}}
	barrenSign = sign{"░", [2]string{"░░", "░░"}}
	missSign   = sign{"○", [2]string{"()", ""}}
	hitSign    = sign{"✕", [2]string{"╲╱", "╱╲"}}
	debrisSign = sign{"▒", [2]string{"▒▒", "▒▒"}}
	aimedSign  = sign{"+", [2]string{"++", "++"}}
	clashSign  = sign{"!", [2]string{"!!", "!!"}}

	splashSigns = []sign{{"•", [2]string{"▄▄", "▀▀"}}, {"*", [2]string{"╲||╱", " ~~ "}}, {"○", [2]string{"(  )", "~~~~"}}}
	blastSigns  = []sign{{"*", [2]string{"**", "**"}}, {"█", [2]string{"╲██╱", "╱██╲"}}, {"*", [2]string{"*╲╱*", "*╱╲*"}}}
)

func (g glyphGrid) drawSign(cells battleship.CellSet, ink kit.Ink, s sign) {
	lines := s.large[:]
	switch {
	case g.cellSize.Height == 1:
		lines = []string{s.small}
	case lines[1] == "":
		lines = lines[:1]
	}
	for c := range cells.All() {
		for y, content := range lines {
			g.put(c, (g.cellSize.Width-text.Width(lines[0]))/2, (g.cellSize.Height-len(lines))/2+y, ink, content)
		}
	}
}

// fill inks all but the edges of large cells, in which a sign alone would be lost.
func (g glyphGrid) fill(cells battleship.CellSet, ink kit.Ink) {
	for c := range cells.All() {
		for y := 1; y < g.cellSize.Height-1 && g.cellSize.Height > 3; y++ {
			g.put(c, 2, y, ink, strings.Repeat("\u00a0", g.cellSize.Width-4))
		}
	}
}

// deckGlyphs gives each class a character for each of its cells, from the stern.
var deckGlyphs = [battleship.AllShips]string{
	battleship.Carrier: "══■══", battleship.Battleship: "◆■●◆", battleship.Cruiser: "●■◆", battleship.Submarine: "─▲─", battleship.Destroyer: "●■",
	battleship.Frigate: "■◆", battleship.Corvette: "■●", battleship.Gunboat: "◆", battleship.Cutter: "■", battleship.Launch: "●", battleship.Skiff: "■",
}

// drawShip draws an outline with its bow to the right or at the top, round its deck.
func (g glyphGrid) drawShip(s Ship) {
	s.Down = s.Down && s.Ship.Size() > 1
	ink, deck := g.theme.Fg(kit.None)+kit.Bold, []rune(deckGlyphs[s.Ship])
	switch s.Condition {
	case Wrecked:
		ink, deck = g.theme.Fg(kit.Muted), []rune(strings.Repeat("▒", len(deck)))
	case InHand:
		ink = g.theme.Fg(kit.Good) + kit.Bold + kit.Reverse
	}
	size := kit.Size{Width: len(deck) * g.cellSize.Width, Height: g.cellSize.Height}
	if s.Down {
		size = kit.Size{Width: g.cellSize.Width, Height: len(deck) * g.cellSize.Height}
	}
	for y := range size.Height {
		line := strings.ReplaceAll(hullOutline(y, size, s.Down), " ", "\u00a0")
		if s.Condition == Wrecked {
			line = strings.ReplaceAll(line, "═", "▒")
		}
		g.put(s.Bow, 0, y, ink, line)
	}
	i := 0
	for c := range s.Cells().All() {
		fitting, line := deck[i], g.cellSize.Height/2
		if s.Down {
			fitting = deck[len(deck)-1-i]
			line = min(line, size.Height-2-i*g.cellSize.Height) // The last line is the stern.
		}
		if line >= 0 && (!s.Down || i+line > 0) || s.Condition == Wrecked {
			width := 2 - g.cellSize.Width%2
			if g.cellSize.Width == 2 {
				width = min(i, len(deck)-1-i, 1) * 2
			}
			g.put(c, (g.cellSize.Width-width)/2, max(line, 0), ink, strings.Repeat(string(fitting), width))
		}
		i++
	}
}

// hullOutline returns one line of a hull of some size.
func hullOutline(y int, size kit.Size, down bool) string {
	between := func(left, fill, right string) string { return left + strings.Repeat(fill, size.Width-2) + right }
	top, bottom := y == 0, y == size.Height-1
	switch {
	case down && top && size.Width%2 == 1:
		return between("╱", "▲", "╲")
	case down && top:
		return kit.Fit("╱"+strings.Repeat("▔", max(size.Width-4, 0))+"╲", size.Width, kit.Center)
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

// drawFrame points a cell out. On one line it takes the cell's first and last column.
func (g glyphGrid) drawFrame(c battleship.Cell, ink kit.Ink, corners [4]string, small [2]string) {
	if g.cellSize.Height == 1 {
		corners = [4]string{small[0], small[1], small[0], small[1]}
	}
	for i, corner := range corners {
		g.put(c, i%2*(g.cellSize.Width-1), i/2*(g.cellSize.Height-1), ink, corner)
	}
}

func (c *Board) drawGlyphs(t *kit.Theme, scale Scale) kit.Block {
	g := newGlyphGrid(t, scale, c.Variant.Size(), c.Variant.Size())
	fire := t.Fg(kit.Gold) + kit.Bold + kit.Reverse
	if c.Own {
		fire = t.Fg(kit.Bad) + kit.Bold + kit.Reverse
	}
	g.drawSign(c.Variant.Board().Minus(c.Misses), t.Fg(kit.Border), waterSign)
	g.drawSign(c.Barren, t.Fg(kit.Border), barrenSign)
	g.drawSign(c.Misses.Minus(c.Latest), t.Fg(kit.Ripple), missSign)
	g.drawSign(c.Misses.Intersect(c.Latest), kit.Bold, missSign)
	for _, ship := range c.Ships {
		g.drawShip(ship)
	}
	c.Odds.drawGlyphs(g)
	g.drawSign(c.Debris, t.Fg(kit.Muted), debrisSign)
	g.fill(c.burningHits(), fire)
	g.drawSign(c.burningHits(), fire, hitSign)
	g.drawSign(c.Marked, t.Fg(kit.Good)+kit.Bold, aimedSign)
	g.drawSign(c.Clash, t.Fg(kit.Bad)+kit.Bold+kit.Reverse, clashSign)
	framed := c.Latest
	for _, ship := range c.Ships {
		if ship.Condition == Wrecked {
			framed = framed.Minus(ship.Cells()) // The corners would cut its outline.
		}
	}
	for cell := range framed.All() {
		g.drawFrame(cell, t.Fg(kit.Muted), [4]string{"╭", "╮", "╰", "╯"}, [2]string{"›", " "})
	}
	for _, b := range c.Bursts {
		cells, ink, signs, steps := battleship.SetOf(b.Cell), fire, blastSigns, 1.0
		if b.Sinking != nil {
			cells, steps = b.Sinking.Cells(), 3
		}
		if b.Outcome == battleship.Miss {
			ink, signs = t.Fg(kit.Accent)+kit.Bold, splashSigns
		}
		g.drawSign(cells, ink, signs[int(b.Progress*steps*float64(len(signs)))%len(signs)])
	}
	if c.Cursor != nil {
		g.drawFrame(*c.Cursor, t.Fg(kit.Accent)+kit.Bold, [4]string{"┏", "┓", "┗", "┛"}, [2]string{"[", "]"})
	}
	return g.block()
}

func (o *Odds) drawGlyphs(g glyphGrid) {
	if o == nil {
		return
	}
	for c, warmth := range o.heat() {
		if warmth > minHeatForPercentage {
			g.drawSign(battleship.SetOf(battleship.Cell(c)), g.theme.Fg(kit.Good), sign{large: [2]string{strings.ReplaceAll(formatPercent(o.Chances[c]), " ", "\u00a0")}})
		}
	}
	g.drawSign(battleship.SetOf(o.Best), g.theme.Fg(kit.Good)+kit.Bold+kit.Reverse, sign{large: [2]string{strings.ReplaceAll(formatPercent(o.Chances[o.Best]), " ", "\u00a0"), o.bestSign()}})
}

func (g glyphGrid) block() kit.Block {
	lines := make([]string, len(g.chars))
	var pen kit.Pen
	for y, line := range g.chars {
		for _, glyph := range line {
			pen.Write(glyph.ink, string(max(glyph.char, ' ')))
		}
		lines[y] = pen.Line()
	}
	return kit.Grid(lines)
}

func loneHullInGlyphs(t *kit.Theme, ship Ship, hits battleship.CellSet, scale Scale) kit.Block {
	g := newGlyphGrid(t, scale, ship.Ship.Size(), 1)
	g.drawShip(ship)
	g.drawSign(hits, t.Fg(kit.Bad)+kit.Bold+kit.Reverse, hitSign)
	return g.block()
}
