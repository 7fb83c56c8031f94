package battleship

import (
	"iter"
)

// Intel is all that one side has been told about the other's fleet. The zero
// value knows nothing yet, under the classic rules.
type Intel struct {
	rules        Rules
	hits, misses CellSet
	sunk         shipSet
	sinkings     [AllShips]sinking
}

// sinking records where a ship sank, and the hits that were in line with that cell at the time. The
// ship cannot cover a later hit, and that is all that the order of the shots reveals.
type sinking struct {
	at Cell
	// left, right, up and down count the unbroken hits that ran from the cell in each direction.
	left, right, up, down uint8
}

func newSinking(at Cell, hits CellSet) sinking {
	countHits := func(columns, rows int) uint8 {
		var count uint8
		c := at
		for {
			next := c.Shift(columns, rows)
			if next == c || !hits.Has(next) { // At the edge of the board, Shift returns c.
				return count
			}
			count++
			c = next
		}
	}
	return sinking{
		at:    at,
		left:  countHits(-1, 0),
		right: countHits(1, 0),
		up:    countHits(0, -1),
		down:  countHits(0, 1),
	}
}

// hitLines returns the row and the column of hits that cross where the ship sank. The ship must lie
// within them.
func (s sinking) hitLines() CellSet {
	var lines CellSet
	for c := s.at - Cell(s.left); c <= s.at+Cell(s.right); c++ {
		lines = lines.With(c)
	}
	for c := s.at - Cell(s.up)*BoardSize; c <= s.at+Cell(s.down)*BoardSize; c += BoardSize {
		lines = lines.With(c)
	}
	return lines
}

// NewIntel returns the intel before the first shot.
func NewIntel(rules Rules) Intel { return Intel{rules: rules.Effective()} }

// Rules returns the rules that the fleet obeys.
func (i Intel) Rules() Rules { return i.rules }

// With returns the intel after one more shot. It ignores a shot that is off the board, and treats
// the sinking of a ship that is not in the fleet as a plain hit.
func (i Intel) With(shot Shot) Intel {
	if !i.rules.Variant.Board().Has(shot.Cell) {
		return i
	}
	if shot.Outcome == Miss {
		i.misses = i.misses.With(shot.Cell)
		return i
	}
	i.hits = i.hits.With(shot.Cell)
	if shot.Outcome == Sunk && i.rules.Variant.Has(shot.Ship) {
		i.sunk = i.sunk.with(shot.Ship)
		i.sinkings[shot.Ship] = newSinking(shot.Cell, i.hits)
	}
	return i
}

// Hits returns the cells where a shot struck a ship, sunk or not.
func (i Intel) Hits() CellSet { return i.hits }

// Misses returns the cells where a shot found water.
func (i Intel) Misses() CellSet { return i.misses }

// Untried returns the cells not yet fired at.
func (i Intel) Untried() CellSet { return i.rules.Variant.Board().Minus(i.hits).Minus(i.misses) }

// Shots returns how many shots have been fired.
func (i Intel) Shots() int { return i.hits.Len() + i.misses.Len() }

// Accuracy returns the share of shots that hit, from 0 to 1.
func (i Intel) Accuracy() float64 { return float64(i.hits.Len()) / float64(max(i.Shots(), 1)) }

// Sunk reports whether a ship has been sunk.
func (i Intel) Sunk(ship Ship) bool { return i.sunk.has(ship) }

// Afloat returns how many ships are left to sink.
func (i Intel) Afloat() int {
	afloat := i.rules.Variant.spec().fleet &^ i.sunk
	return afloat.len()
}

// Placements yields each placement of a ship that agrees with the answers so far, with the cells
// that it covers. It considers the ship alone, and not whether the other ships would then fit.
func (i Intel) Placements(ship Ship) iter.Seq2[Placement, CellSet] {
	return func(yield func(Placement, CellSet) bool) {
		if !i.rules.Variant.Has(ship) {
			return
		}
		sunk := i.Sunk(ship)
		area := i.rules.Variant.Board().Minus(i.misses)
		if sunk {
			area = i.sinkings[ship].hitLines()
		}
		for direction := range footprintIndexes()[ship] {
			index := &footprintIndexes()[ship][direction]
			for bow := range index.bowsWithin(area).All() {
				f := index.byBow[bow]
				// Most footprints are clear of every hit, and so need no further check.
				clearOfHits := !sunk && !f.keepout(i.rules).Overlaps(i.hits)
				if !clearOfHits && !i.allows(f) {
					continue
				}
				if !yield(f.Placement, f.cells) {
					return
				}
			}
		}
	}
}

// allows reports whether a footprint agrees with the answers so far, if the other ships are ignored.
func (i *Intel) allows(f *footprint) bool {
	if f.cells.Overlaps(i.misses) {
		return false
	}
	if i.rules.NoTouch && f.withNeighbours.Minus(f.cells).Overlaps(i.hits) {
		return false // The hit would belong to another ship, which would touch this one.
	}
	if i.sunk.has(f.Ship) {
		s := &i.sinkings[f.Ship]
		return f.cells.Has(s.at) && f.cells.Minus(s.hitLines()).Empty()
	}
	if f.cells.Minus(i.hits).Empty() {
		return false // The ship would have sunk.
	}
	return f.cells.Minus(i.rules.Variant.Board()).Empty()
}
