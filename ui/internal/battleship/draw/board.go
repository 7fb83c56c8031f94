// Package draw draws Battleship's boards, ships and seascape. A board is a picture
// where the terminal has enough colours, and written in glyphs (plain characters) where it has not.
package draw

import (
	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// Condition is how a ship is drawn.
type Condition uint8

// A ship is Afloat until it is sunk, and then Wrecked. It is InHand while the player is placing it.
const (
	Afloat Condition = iota
	Wrecked
	InHand
)

// Ship is a ship whose position the viewer may see.
type Ship struct {
	battleship.Placement
	Condition Condition
}

// Board is everything to draw on one side's grid.
type Board struct {
	Variant      battleship.Variant
	Ships        []Ship
	Hits, Misses battleship.CellSet
	// Debris holds the hits that belong to sunk ships whose exact position is not proved.
	Debris battleship.CellSet
	// RuledOut holds the cells where the rules leave no room for a ship.
	RuledOut battleship.CellSet
	// Pencilled holds the cells that are marked as water, and Lit those that an explanation speaks of.
	Pencilled, Lit battleship.CellSet
	// Latest holds the shots to highlight.
	Latest battleship.CellSet
	// Marked holds the cells chosen for a salvo that is not yet fired, or reasoned to hold a ship.
	Marked battleship.CellSet
	// Clash holds the cells of the ship in hand that lie where it cannot be placed.
	Clash battleship.CellSet
	// Own is set on the viewer's own board, where hits are drawn in the colour of damage.
	Own bool
	// Cursor and Odds are nil if they are not shown.
	Cursor *battleship.Cell
	Odds   *Odds
	Bursts []Burst
}

// Scale is how many terminal columns a board's cell takes. It is even, and a cell takes half as many lines.
type Scale int

// TinyScale makes a cell one line high.
const TinyScale Scale = 2

// pixelSize is how wide a pixel is, as a share of a board's cell. It decides how much detail a scene has.
type pixelSize float64

func (s Scale) pixelSize(t *kit.Theme) pixelSize { return pixelSize(art.PixelSize(t) / float64(s)) }

// isTiny reports whether a cell has only four pixels, and so can show little but a colour.
func (p pixelSize) isTiny() bool { return p >= 1.0/2 }

// isFlat reports whether a picture must keep to flat tones, since finer shapes would be noise.
func (p pixelSize) isFlat() bool { return p >= 1.0/4 }

// isFine reports whether there are more pixels than half blocks ever give, enough for textures and shadows.
func (p pixelSize) isFine() bool { return p < 1.0/12 }

// Size returns the space that a board takes, without labels.
func (s Scale) Size(v battleship.Variant) kit.Size {
	return kit.Size{Width: v.Size() * int(s), Height: v.Size() * int(s) / 2}
}

// CellAt returns the cell at a terminal column and line, counted from the board's top left corner.
func (s Scale) CellAt(x, y int) battleship.Cell { return battleship.CellAt(x/int(s), 2*y/int(s)) }

// Draw returns the board, as a picture if the theme has pictures and in glyphs otherwise.
func (b *Board) Draw(t *kit.Theme, scale Scale) kit.Block {
	if !t.HasPictures() {
		return b.drawGlyphs(t, scale)
	}
	return b.drawPicture(t, scale)
}

// burningHits returns the hits that are neither debris nor on a wrecked ship.
func (b *Board) burningHits() battleship.CellSet {
	return b.Hits.Minus(b.Debris).Minus(b.wreckedCells())
}

// wreckedCells returns the cells of the ships that are drawn as wrecks.
func (b *Board) wreckedCells() battleship.CellSet {
	var cells battleship.CellSet
	for _, ship := range b.Ships {
		if ship.Condition == Wrecked {
			cells = cells.Union(ship.Cells())
		}
	}
	return cells
}
