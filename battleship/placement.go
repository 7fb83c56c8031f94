package battleship

import "fmt"

// Placement is where a ship lies.
type Placement struct {
	Ship Ship
	// Bow is the ship's top or leftmost cell.
	Bow Cell
	// Down is set for a ship that lies along a column, not across a row.
	Down bool
}

// Cells returns the cells that the ship covers.
func (p Placement) Cells() CellSet {
	var cells CellSet
	for i := range p.Ship.Size() {
		if p.Down {
			cells = cells.With(p.Bow.Shift(0, i))
		} else {
			cells = cells.With(p.Bow.Shift(i, 0))
		}
	}
	return cells
}

// String returns a placement such as "Carrier A1 across".
func (p Placement) String() string {
	direction := "across"
	if p.Down {
		direction = "down"
	}
	return fmt.Sprintf("%s %s %s", p.Ship, p.Bow, direction)
}

// inLineWith reports whether a cell is in the row or column that the ship lies along. It is a quick
// way to rule out most cells that the ship does not cover.
func (p Placement) inLineWith(c Cell) bool {
	bow := p.Bow.Shift(0, 0) // Move a bow that is off the board to the nearest cell, as Cells does.
	if p.Down {
		return c.Column() == bow.Column()
	}
	return c.Row() == bow.Row()
}
