package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// wholeBoard holds every cell of the largest board.
var wholeBoard = battleship.Classic.Board()

// sideSteps lead from a cell to the four cells that share a side with it.
var sideSteps = [4]struct{ columns, rows int }{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// randomCell draws a cell uniformly from a set, which must not be empty.
func randomCell(cells battleship.CellSet, rng *rand.Rand) battleship.Cell {
	skip := rng.IntN(cells.Len())
	for c := range cells.All() {
		skip--
		if skip < 0 {
			return c
		}
	}
	return 0
}

// withSideNeighbours returns the cells of a set, and all that share a side with one of them.
func withSideNeighbours(cells battleship.CellSet) battleship.CellSet {
	all := cells
	for c := range cells.All() {
		for _, step := range sideSteps {
			all = all.With(c.Shift(step.columns, step.rows))
		}
	}
	return all
}

// lineEnds returns the cells that would lengthen a line of two or more cells of a set. The result
// may also hold cells of the lines themselves.
func lineEnds(cells battleship.CellSet) battleship.CellSet {
	var ends battleship.CellSet
	for c := range cells.All() {
		for _, step := range sideSteps {
			behind := c.Shift(-step.columns, -step.rows)
			if behind != c && cells.Has(behind) {
				ends = ends.With(c.Shift(step.columns, step.rows))
			}
		}
	}
	return ends
}

// stride returns the difference between the numbers of two consecutive cells of a ship.
func stride(p battleship.Placement) battleship.Cell {
	if p.Down {
		return battleship.BoardSize
	}
	return 1
}

// interiorOf returns a variant's board without its outer ring.
var interiorOf = cachePerVariant(func(v battleship.Variant) battleship.CellSet {
	return rectangle(1, 1, v.Size()-2, v.Size()-2)
})
