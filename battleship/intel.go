package battleship

import (
	"iter"
	"math/bits"
)

// Intel is all that one side has been told about the other's fleet. The zero
// value knows nothing yet, under the classic rules.
type Intel struct {
	rules        Rules
	hits, misses CellSet
	sunk         shipSet
	sinkings     [AllShips]sinking
}

// sinking keeps the only part of the shots' order that tells anything.
type sinking struct {
	at Cell
	// These count the hits that then ran from it in each direction.
	left, right, up, down uint8
}

func newSinking(at Cell, hits CellSet) sinking {
	run := func(columns, rows int) (n uint8) {
		for c := at; c != c.Shift(columns, rows) && hits.Has(c.Shift(columns, rows)); c = c.Shift(columns, rows) {
			n++
		}
		return n
	}
	return sinking{at, run(-1, 0), run(1, 0), run(0, -1), run(0, 1)}
}

// hitLines returns the cells that the ship must lie within.
func (s sinking) hitLines() (hitLines CellSet) {
	for c := s.at - Cell(s.left); c <= s.at+Cell(s.right); c++ {
		hitLines = hitLines.With(c)
	}
	for c := s.at - Cell(s.up)*BoardSize; c <= s.at+Cell(s.down)*BoardSize; c += BoardSize {
		hitLines = hitLines.With(c)
	}
	return hitLines
}

// NewIntel returns the intel before the first shot.
func NewIntel(rules Rules) Intel { return Intel{rules: rules.Effective()} }

// Rules returns the rules that the fleet obeys.
func (i Intel) Rules() Rules { return i.rules }

// With returns the intel after one more shot. It ignores one that is off the board, and takes
// the sinking of a ship that is not in the fleet for a hit.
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
		i.sunk, i.sinkings[shot.Ship] = i.sunk|1<<shot.Ship, newSinking(shot.Cell, i.hits)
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
func (i Intel) Afloat() int { return bits.OnesCount16(uint16(i.rules.Variant.spec().fleet &^ i.sunk)) }

// Placements yields each way, with its cells, that a ship taken alone could lie
// and have given the answers heard.
func (i Intel) Placements(ship Ship) iter.Seq2[Placement, CellSet] {
	return func(yield func(Placement, CellSet) bool) {
		if !i.rules.Variant.Has(ship) {
			return
		}
		room, sunk := i.rules.Variant.Board().Minus(i.misses), i.Sunk(ship)
		if sunk {
			room = i.sinkings[ship].hitLines()
		}
		for way := range footprintIndexes()[ship] {
			course := &footprintIndexes()[ship][way]
			for bow := range course.bowsWithin(room).All() {
				b := course.byBow[bow]
				plainlyFits := !sunk && !b.keepout(i.rules).Overlaps(i.hits)
				if (plainlyFits || i.allows(b)) && !yield(b.Placement, b.cells) {
					return
				}
			}
		}
	}
}

func (i *Intel) allows(b *footprint) bool {
	if b.cells.Overlaps(i.misses) || i.rules.NoTouch && b.withNeighbours.Minus(b.cells).Overlaps(i.hits) {
		return false
	}
	if s := &i.sinkings[b.Ship]; i.sunk.has(b.Ship) {
		return b.cells.Has(s.at) && b.cells.Minus(s.hitLines()).Empty()
	}
	return !b.cells.Minus(i.hits).Empty() && b.cells.Minus(i.rules.Variant.Board()).Empty()
}
