package screens

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

const rowLabelWidth = 3

// cellClick is a click on a grid that takes clicks.
type cellClick battleship.Cell

// grid is a board ready to draw.
type grid struct {
	title string
	large bool
	// active is set on the grid that the player is working on.
	active   bool
	tiles    [battleship.CellCount]tile
	brackets [battleship.CellCount]*brackets
}

func newGrid(title string, large bool) *grid {
	g := &grid{title: title, large: large}
	for i := range g.tiles {
		g.tiles[i] = waterTile
		if scattered := (i*i+3*i+i/10)%7 == 0; scattered && large {
			g.tiles[i] = rippleTile
		}
	}
	return g
}

func (g *grid) paint(cells battleship.CellSet, t tile) {
	for c := range cells.All() {
		g.tiles[c] = t
	}
}

// paintShots marks what a shooter has been told.
func (g *grid) paintShots(intel battleship.Intel, wrecks battleship.CellSet) {
	g.paint(intel.Misses(), missTile)
	g.paint(intel.Hits(), hitTile)
	g.paint(wrecks, sunkTile)
}

func (g *grid) cellSize() kit.Size {
	if g.large {
		return kit.Size{Width: 4, Height: 2}
	}
	return kit.Size{Width: 2, Height: 1}
}

func (g *grid) view(t *kit.Theme) kit.Block {
	var lines []string
	for row := range battleship.BoardSize {
		if g.large {
			lines = append(lines, g.largeLine(t, row, 0), g.largeLine(t, row, 1))
		} else {
			lines = append(lines, g.smallLine(t, row))
		}
	}
	sea, border := kit.Grid(lines), kit.Border
	if g.active {
		sea, border = sea.OnClickAt(g.cellAt), kit.Accent
	}
	return t.Panel(border, g.title, kit.Stack(kit.Start, g.columnLabels(t), kit.Row(kit.Start, 0, g.rowLabels(t), sea)))
}

func (g *grid) cellAt(x, y int) tea.Msg {
	size := g.cellSize()
	return cellClick(battleship.CellAt(x/size.Width, y/size.Height))
}

func (g *grid) columnLabels(t *kit.Theme) kit.Block {
	labels := strings.Join(strings.Split("ABCDEFGHIJ", ""), kit.Spaces(g.cellSize().Width-1))
	return kit.Text(kit.Spaces(rowLabelWidth+1) + t.Fg(kit.Muted).Render(labels))
}

func (g *grid) rowLabels(t *kit.Theme) kit.Block {
	var lines []string
	for row := range battleship.BoardSize {
		lines = append(lines, t.Fg(kit.Muted).Renderf("%2d ", row+1))
		if g.large {
			lines = append(lines, kit.Spaces(rowLabelWidth))
		}
	}
	return kit.Grid(lines)
}

func (g *grid) background(c battleship.Cell) kit.Color {
	switch {
	case g.tiles[c].bg != kit.None:
		return g.tiles[c].bg
	case g.large && (c.Row()+c.Column())%2 == 1:
		return kit.WaterAlt
	default:
		return kit.Water
	}
}

func (g *grid) largeLine(t *kit.Theme, row, half int) string {
	var pen kit.Pen
	for column := range battleship.BoardSize {
		c := battleship.CellAt(column, row)
		bg := t.Bg(g.background(c))
		edges, edgeInk := [2]string{" ", " "}, bg
		if b := g.brackets[c]; b != nil {
			edges, edgeInk = b.large[half], t.Fg(b.colorOn(g.tiles[c]))+bg+kit.Bold
		}
		// Spaces keep the ink beside them, since each change is more to send.
		middle, ink := g.tiles[c].largeIn(t)[half], edgeInk
		if middle != "  " {
			ink = t.Fg(g.tiles[c].fg) + bg
		}
		pen.Write(edgeInk, edges[0])
		pen.Write(ink, middle)
		pen.Write(edgeInk, edges[1])
	}
	return pen.Line()
}

func (g *grid) smallLine(t *kit.Theme, row int) string {
	var pen kit.Pen
	for column := range battleship.BoardSize {
		c := battleship.CellAt(column, row)
		pen.Write(g.gapBefore(t, column, row))
		pen.Write(t.Fg(g.tiles[c].fg)+t.Bg(g.background(c)), g.tiles[c].small)
	}
	pen.Write(g.gapBefore(t, battleship.BoardSize, row))
	return pen.Line()
}

// gapBefore draws the column that two small cells share. It holds a bracket of
// either, the cursor's first, and joins a ship's cells into one hull.
func (g *grid) gapBefore(t *kit.Theme, column, row int) (kit.Ink, string) {
	left, right := battleship.CellAt(column-1, row), battleship.CellAt(column, row)
	under := tile{fg: waterTile.fg, bg: kit.Water}
	if left != right && g.tiles[left].bg != kit.None && g.tiles[left].bg == g.tiles[right].bg {
		under = g.tiles[left]
	}
	for _, b := range []*brackets{cursorBrackets, latestBrackets} {
		switch {
		case column < battleship.BoardSize && g.brackets[right] == b:
			return t.Fg(b.colorOn(under)) + t.Bg(under.bg) + kit.Bold, b.small[0]
		case column > 0 && g.brackets[left] == b:
			return t.Fg(b.colorOn(under)) + t.Bg(under.bg) + kit.Bold, b.small[1]
		}
	}
	return t.Fg(under.fg) + t.Bg(under.bg), " "
}
