// Package draw draws Battleship's boards: as pictures where the terminal has the
// colours, and in glyphs where it has not.
package draw

import (
	"arcade/battleship"
	"arcade/ui/internal/kit"
)

// Condition is how a ship is drawn.
type Condition uint8

// A ship that is InHand is being placed.
const (
	Afloat Condition = iota
	Wrecked
	InHand
)

// Ship is one that the viewer may see.
type Ship struct {
	battleship.Placement
	Condition Condition
}

// Board is what to draw on one board.
type Board struct {
	Variant      battleship.Variant
	Ships        []Ship
	Hits, Misses battleship.CellSet
	// Debris is hits that belong to sunk ships whose exact place is not proved.
	Debris battleship.CellSet
	// Barren is water that the rules keep empty.
	Barren battleship.CellSet
	// Latest is the shots to point out, and Marked those of a salvo not yet fired.
	Latest, Marked battleship.CellSet
	// Clash is where the ship in hand cannot lie.
	Clash battleship.CellSet
	// Own is set on the viewer's waters, where a hit is bad news.
	Own    bool
	Cursor *battleship.Cell
	Odds   *Odds
	Bursts []Burst
}

// Odds is the chance of a hit on each cell that is Open.
type Odds struct {
	Chances *[battleship.CellCount]float64
	Open    battleship.CellSet
	Best    battleship.Cell
	// NoBestSign leaves the best cell without its sign, on a map that is no advice.
	NoBestSign bool
}

func (o *Odds) bestSign() string {
	if o.NoBestSign {
		return ""
	}
	return "**"
}

// heat places a cell's chance between the worst that has any, 0, and the best, 1.
// Early in a game they are all so alike that a fixed scale would show nothing.
func (o *Odds) heat() (heat [battleship.CellCount]float64) {
	worst, best := 1.0, o.Chances[o.Best]
	for c := range o.Open.All() {
		if o.Chances[c] > 0 {
			worst = min(worst, o.Chances[c])
		}
	}
	for c := range o.Open.All() {
		switch chance := o.Chances[c]; {
		case chance == best:
			heat[c] = 1
		case chance > worst:
			heat[c] = (chance - worst) / (best - worst)
		}
	}
	return heat
}

// Burst is a shot landing.
type Burst struct {
	battleship.Shot
	// Progress runs from 0 to 1.
	Progress float64
	// Sinking is the ship that goes down, if the viewer knows where it lies.
	Sinking *battleship.Placement
}

// Scale is how many columns a cell takes. It takes half as many lines.
type Scale int

// Clickable reports whether each line of the terminal lies in one row of cells.
func (s Scale) Clickable() bool { return s%2 == 0 }

// Size returns the room that a board takes, without labels.
func (s Scale) Size(t *kit.Theme, v battleship.Variant) kit.Size {
	if !t.HasPictures() {
		return kit.Size{Width: v.Size() * int(s), Height: v.Size() * (int(s) / 2)}
	}
	return kit.Size{Width: v.Size() * int(s), Height: (v.Size()*int(s) + 1) / 2}
}

// CellAt returns the cell at a column and a line of the board.
func (s Scale) CellAt(x, y int) battleship.Cell { return battleship.CellAt(x/int(s), 2*y/int(s)) }

// Draw returns the board.
func (c *Board) Draw(t *kit.Theme, scale Scale) kit.Block {
	if !t.HasPictures() {
		return c.drawGlyphs(t, scale)
	}
	return c.drawPicture(t, scale)
}

// burningHits returns the hits that are not on a wreck.
func (c *Board) burningHits() battleship.CellSet {
	hits := c.Hits.Minus(c.Debris)
	for _, ship := range c.Ships {
		if ship.Condition == Wrecked {
			hits = hits.Minus(ship.Cells())
		}
	}
	return hits
}
