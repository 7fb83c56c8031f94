package battleship

import "sync"

// berth is a placement with its cells worked out.
type berth struct {
	Placement
	// around holds the cells and all their neighbours.
	cells, around CellSet
}

func (b *berth) keepout(rules Rules) CellSet {
	if rules.NoTouch {
		return b.around
	}
	return b.cells
}

// berths lists every way that each ship can lie on the largest board. One of a single cell
// has no direction.
var berths = sync.OnceValue(func() *[AllShips][]berth {
	var all [AllShips][]berth
	for ship := range AllShips {
		for bow := range Cell(CellCount) {
			for _, down := range []bool{false, true} {
				if p := (Placement{ship, bow, down}); p == p.Slid() && (!down || ship.Size() > 1) {
					all[ship] = append(all[ship], berth{p, p.Cells(), p.Cells().around()})
				}
			}
		}
	}
	return &all
})

// course holds a ship's berths that run one way, by their bows.
type course struct {
	berths       [CellCount]*berth
	bows         CellSet
	stride, size Cell
}

// courses holds each ship's berths across, and then those down.
var courses = sync.OnceValue(func() *[AllShips][2]course {
	var all [AllShips][2]course
	for ship := range AllShips {
		for i := range berths()[ship] {
			b := &berths()[ship][i]
			c, stride := &all[ship][0], Cell(1)
			if b.Down {
				c, stride = &all[ship][1], BoardSize
			}
			c.berths[b.Bow], c.bows, c.stride, c.size = b, c.bows.With(b.Bow), stride, Cell(ship.Size())
		}
	}
	return &all
})

// bowsWithin returns the bows of the berths that lie wholly within some cells.
func (c *course) bowsWithin(room CellSet) CellSet {
	bows := c.bows
	for i := range c.size {
		bows = bows.Intersect(room.lowered(i * c.stride))
	}
	return bows
}
