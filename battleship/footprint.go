package battleship

import "sync"

// footprint is a placement with its cells worked out.
type footprint struct {
	Placement
	// withNeighbours holds the cells and all their neighbours.
	cells, withNeighbours CellSet
}

func (b *footprint) keepout(rules Rules) CellSet {
	if rules.NoTouch {
		return b.withNeighbours
	}
	return b.cells
}

// allFootprints lists every way that each ship can lie on the largest board. One of a single cell
// has no direction.
var allFootprints = sync.OnceValue(func() *[AllShips][]footprint {
	var all [AllShips][]footprint
	for ship := range AllShips {
		for bow := range Cell(CellCount) {
			for _, down := range []bool{false, true} {
				if p := (Placement{ship, bow, down}); p == Classic.Slid(p) && (!down || ship.Size() > 1) {
					all[ship] = append(all[ship], footprint{p, p.Cells(), p.Cells().withNeighbours()})
				}
			}
		}
	}
	return &all
})

// footprintIndex holds a ship's berths that run one way, by their bows.
type footprintIndex struct {
	byBow        [CellCount]*footprint
	bows         CellSet
	stride, size Cell
}

// footprintIndexes holds each ship's berths across, and then those down.
var footprintIndexes = sync.OnceValue(func() *[AllShips][2]footprintIndex {
	var all [AllShips][2]footprintIndex
	for ship := range AllShips {
		for i := range allFootprints()[ship] {
			b := &allFootprints()[ship][i]
			c, stride := &all[ship][0], Cell(1)
			if b.Down {
				c, stride = &all[ship][1], BoardSize
			}
			c.byBow[b.Bow], c.bows, c.stride, c.size = b, c.bows.With(b.Bow), stride, Cell(ship.Size())
		}
	}
	return &all
})

// bowsWithin returns the bows of the berths that lie wholly within some cells.
func (c *footprintIndex) bowsWithin(room CellSet) CellSet {
	bows := c.bows
	for i := range c.size {
		bows = bows.Intersect(room.shiftRight(i * c.stride))
	}
	return bows
}
