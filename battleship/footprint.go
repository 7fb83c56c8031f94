package battleship

import "sync"

// footprint is a placement with its cells worked out in advance, for the searches that test many
// placements.
type footprint struct {
	Placement
	cells CellSet
	// withNeighbours holds the cells and all that touch them, even at a corner.
	withNeighbours CellSet
}

// keepout returns the cells where the footprint leaves no room for another ship.
func (f *footprint) keepout(rules Rules) CellSet {
	if rules.NoTouch {
		return f.withNeighbours
	}
	return f.cells
}

// allFootprints lists, for each ship, every way that it can lie on the largest board.
var allFootprints = sync.OnceValue(func() *[AllShips][]footprint {
	var all [AllShips][]footprint
	for ship := range AllShips {
		for bow := range Cell(CellCount) {
			for _, down := range []bool{false, true} {
				if down && ship.Size() == 1 {
					continue // A ship of one cell has no direction, so it is listed only once.
				}
				p := Placement{Ship: ship, Bow: bow, Down: down}
				if p != Classic.Clamp(p) {
					continue // The ship would stick out of the board.
				}
				cells := p.Cells()
				all[ship] = append(all[ship], footprint{
					Placement:      p,
					cells:          cells,
					withNeighbours: cells.withNeighbours(),
				})
			}
		}
	}
	return &all
})

// footprintIndex holds the footprints of one ship in one direction, indexed by their bows.
type footprintIndex struct {
	byBow [CellCount]*footprint
	// bows holds the cells for which byBow has a footprint.
	bows CellSet
	// stride is the difference between the numbers of two consecutive cells of the ship.
	stride Cell
	// size is the number of cells that the ship covers.
	size Cell
}

// footprintIndexes holds two indexes for each ship: its footprints across, and then those down.
var footprintIndexes = sync.OnceValue(func() *[AllShips][2]footprintIndex {
	const across, down = 0, 1
	var all [AllShips][2]footprintIndex
	for ship := range AllShips {
		size := Cell(ship.Size())
		all[ship][across] = footprintIndex{stride: 1, size: size}
		all[ship][down] = footprintIndex{stride: BoardSize, size: size}

		footprints := allFootprints()[ship]
		for i, f := range footprints {
			index := &all[ship][across]
			if f.Down {
				index = &all[ship][down]
			}
			index.byBow[f.Bow] = &footprints[i]
			index.bows = index.bows.With(f.Bow)
		}
	}
	return &all
})

// bowsWithin returns the bows of the footprints that lie wholly within an area. It tests all the
// bows at once: step i keeps the bows whose ship has its cell number i in the area.
func (x *footprintIndex) bowsWithin(area CellSet) CellSet {
	bows := x.bows
	for i := range x.size {
		bows = bows.Intersect(area.shiftRight(i * x.stride))
	}
	return bows
}
