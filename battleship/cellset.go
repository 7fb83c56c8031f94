package battleship

import (
	"iter"
	"math/bits"
)

// CellSet is a set of cells. The zero value is empty, and sets compare with ==.
type CellSet struct {
	// low has a bit for each of the cells 0 to 63, and high for each cell from 64 up.
	low, high uint64
}

// SetOf returns the set of the given cells.
func SetOf(cells ...Cell) CellSet {
	var set CellSet
	for _, c := range cells {
		set = set.With(c)
	}
	return set
}

// With returns the set with one more cell.
func (s CellSet) With(c Cell) CellSet {
	// Cell is unsigned, so c-64 wraps round if c is below 64. One of the two shifts is therefore
	// by 64 or more, and gives 0.
	return CellSet{s.low | 1<<c, s.high | 1<<(c-64)}
}

// Has reports whether the set holds a cell.
func (s CellSet) Has(c Cell) bool { return (s.low>>c|s.high>>(c-64))&1 != 0 }

// Union returns the cells in either set.
func (s CellSet) Union(t CellSet) CellSet { return CellSet{s.low | t.low, s.high | t.high} }

// Intersect returns the cells in both sets.
func (s CellSet) Intersect(t CellSet) CellSet { return CellSet{s.low & t.low, s.high & t.high} }

// Minus returns the cells that are not in t.
func (s CellSet) Minus(t CellSet) CellSet { return CellSet{s.low &^ t.low, s.high &^ t.high} }

// Overlaps reports whether the sets share a cell.
func (s CellSet) Overlaps(t CellSet) bool { return s.low&t.low|s.high&t.high != 0 }

// Empty reports whether the set has no cells.
func (s CellSet) Empty() bool { return s.low|s.high == 0 }

// Len returns the number of cells.
func (s CellSet) Len() int { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// First returns the lowest cell of a set that is not empty.
func (s CellSet) First() Cell {
	if s.low != 0 {
		return Cell(bits.TrailingZeros64(s.low))
	}
	return Cell(64 + bits.TrailingZeros64(s.high))
}

// All yields the cells from lowest to highest.
func (s CellSet) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := s; !rest.Empty(); {
			if !yield(rest.First()) {
				return
			}
			// x &= x-1 clears the lowest set bit of x.
			if rest.low != 0 {
				rest.low &= rest.low - 1
			} else {
				rest.high &= rest.high - 1
			}
		}
	}
}

// withNeighbours returns the set together with every cell that touches it, even at a corner.
func (s CellSet) withNeighbours() CellSet {
	all := s
	for c := range s.All() {
		for rows := -1; rows <= 1; rows++ {
			for columns := -1; columns <= 1; columns++ {
				all = all.With(c.Shift(columns, rows))
			}
		}
	}
	return all
}

// shiftRight shifts the set's 128 bits right, which takes n off each cell's number and drops the
// cells below n. n must be below 64.
func (s CellSet) shiftRight(n Cell) CellSet {
	return CellSet{low: s.low>>n | s.high<<(64-n), high: s.high >> n}
}
