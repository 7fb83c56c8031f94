package draw

import (
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// sign is the characters that show a cell's state. Every state has its own sign, so that colour is
// never the only signal.
type sign struct {
	// small is for cells that are one line high.
	small string
	// large is for taller cells. Its second line may be empty.
	large [2]string
}

var (
	waterSign  = sign{"·", [2]string{"· ", ""}}
	barrenSign = sign{"░", [2]string{"░░", "░░"}}
	pencilSign = sign{"~", [2]string{"~~", ""}}
	missSign   = sign{"○", [2]string{"()", ""}}
	hitSign    = sign{"✕", [2]string{"╲╱", "╱╲"}}
	debrisSign = sign{"▒", [2]string{"▒▒", "▒▒"}}
	aimedSign  = sign{"+", [2]string{"++", "++"}}
	clashSign  = sign{"!", [2]string{"!!", "!!"}}

	splashSigns = []sign{
		{"•", [2]string{"▄▄", "▀▀"}},
		{"*", [2]string{"╲||╱", " ~~ "}},
		{"○", [2]string{"(  )", "~~~~"}},
	}
	blastSigns = []sign{
		{"*", [2]string{"**", "**"}},
		{"█", [2]string{"╲██╱", "╱██╲"}},
		{"*", [2]string{"*╲╱*", "*╱╲*"}},
	}
)

// frame is the characters that highlight a cell, as left and right pairs.
type frame struct {
	top, bottom [2]string
	// small is for cells that are one line high.
	small [2]string
}

var (
	latestFrame = frame{top: [2]string{"╭", "╮"}, bottom: [2]string{"╰", "╯"}, small: [2]string{" ", "‹"}}
	cursorFrame = frame{top: [2]string{"┏", "┓"}, bottom: [2]string{"┗", "┛"}, small: [2]string{"[", "]"}}
)

// drawGlyphs writes the board in layers of characters, from the water up to the cursor's frame.
func (b *Board) drawGlyphs(t *kit.Theme, scale Scale) kit.Block {
	g := newGlyphGrid(t, scale, b.Variant.Size(), b.Variant.Size())
	hitInk := t.Fg(kit.Gold) + kit.Bold + kit.Reverse
	if b.Own {
		hitInk = t.Fg(kit.Bad) + kit.Bold + kit.Reverse
	}
	g.drawSign(b.Variant.Board().Minus(b.Misses), t.Fg(kit.Border), waterSign)
	g.drawSign(b.RuledOut, t.Fg(kit.Border), barrenSign)
	g.drawSign(b.Pencilled, t.Fg(kit.Accent), pencilSign)
	g.drawSign(b.Misses.Minus(b.Latest), t.Fg(kit.Ripple), missSign)
	g.drawSign(b.Misses.Intersect(b.Latest), kit.Bold, missSign)
	for _, ship := range b.Ships {
		ship.Ship = b.Variant.Class(ship.Ship)
		g.drawShip(ship)
	}
	b.Odds.drawGlyphs(g)
	burning := b.burningHits()
	g.drawSign(b.Debris, t.Fg(kit.Muted), debrisSign)
	g.fill(burning, hitInk)
	g.drawSign(burning, hitInk, hitSign)
	g.drawSign(b.Marked, t.Fg(kit.Good)+kit.Bold, aimedSign)
	g.drawSign(b.Clash, t.Fg(kit.Bad)+kit.Bold+kit.Reverse, clashSign)
	// A shot on a wreck gets no frame, since the corners would cut the wreck's outline.
	for cell := range b.Latest.Minus(b.wreckedCells()).All() {
		g.drawFrame(cell, t.Fg(kit.Muted), latestFrame)
	}
	for cell := range b.Lit.All() {
		g.reink(cell, t.Fg(kit.Good)+kit.Reverse)
	}
	for _, burst := range b.Bursts {
		burst.drawGlyphs(g, hitInk)
	}
	if b.Cursor != nil {
		g.drawFrame(*b.Cursor, t.Fg(kit.Accent)+kit.Bold, cursorFrame)
	}
	return g.block()
}

// glyphGrid is a board being written in characters.
type glyphGrid struct {
	theme *kit.Theme
	// cellSize is the columns and lines that one of the board's cells takes.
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

// put writes characters at an offset from a cell's top left corner. Spaces are transparent: they
// leave what is already there.
func (g glyphGrid) put(c battleship.Cell, x, y int, ink kit.Ink, chars string) {
	line := g.chars[c.Row()*g.cellSize.Height+y]
	for _, char := range chars {
		if char != ' ' {
			line[c.Column()*g.cellSize.Width+x] = glyph{char, ink}
		}
		x++
	}
}

// opaqueSpace is a no-break space, which [glyphGrid.put] writes like any other character.
const opaqueSpace = "\u00a0"

// opaque replaces the spaces in a string, so that they cover what is under them.
func opaque(s string) string { return strings.ReplaceAll(s, " ", opaqueSpace) }

// drawSign centres a sign in each of the cells.
func (g glyphGrid) drawSign(cells battleship.CellSet, ink kit.Ink, s sign) {
	lines := s.large[:]
	switch {
	case g.cellSize.Height == 1:
		lines = []string{s.small}
	case lines[1] == "":
		lines = lines[:1]
	}
	left := (g.cellSize.Width - text.Width(lines[0])) / 2
	top := (g.cellSize.Height - len(lines)) / 2
	for c := range cells.All() {
		for y, line := range lines {
			g.put(c, left, top+y, ink, line)
		}
	}
}

// fill inks all but the edges of large cells, in which a sign alone would be lost.
func (g glyphGrid) fill(cells battleship.CellSet, ink kit.Ink) {
	if g.cellSize.Height <= 3 {
		return
	}
	for c := range cells.All() {
		for y := 1; y < g.cellSize.Height-1; y++ {
			g.put(c, 2, y, ink, strings.Repeat(opaqueSpace, g.cellSize.Width-4))
		}
	}
}

// reink changes the ink of a whole cell, spaces included.
func (g glyphGrid) reink(c battleship.Cell, ink kit.Ink) {
	for _, line := range g.chars[c.Row()*g.cellSize.Height:][:g.cellSize.Height] {
		for x := c.Column() * g.cellSize.Width; x < (c.Column()+1)*g.cellSize.Width; x++ {
			line[x].ink = ink
		}
	}
}

// drawFrame highlights a cell at its corners, or at its two ends if it is one line high.
func (g glyphGrid) drawFrame(c battleship.Cell, ink kit.Ink, f frame) {
	drawPair := func(y int, pair [2]string) {
		g.put(c, 0, y, ink, pair[0])
		g.put(c, g.cellSize.Width-1, y, ink, pair[1])
	}
	if g.cellSize.Height == 1 {
		drawPair(0, f.small)
		return
	}
	drawPair(0, f.top)
	drawPair(g.cellSize.Height-1, f.bottom)
}

func (g glyphGrid) block() kit.Block {
	lines := make([]string, len(g.chars))
	var pen kit.Pen
	for y, line := range g.chars {
		for _, glyph := range line {
			pen.Write(glyph.ink, string(max(glyph.char, ' '))) // An unwritten glyph is 0, and shows as a space.
		}
		lines[y] = pen.Line()
	}
	return kit.Grid(lines)
}
