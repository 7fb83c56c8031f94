package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

var (
	wholeBoard = battleship.Intel{}.Untried()
	sideSteps  = [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
)

// randomCell draws a cell uniformly from a set that is not empty.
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
			all = all.With(c.Shift(step[0], step[1]))
		}
	}
	return all
}

// stride returns how far apart the numbers of a ship's cells are.
func stride(p battleship.Placement) battleship.Cell {
	if p.Down {
		return battleship.BoardSize
	}
	return 1
}
