package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// targets returns the cells that a simple shooter would like to fire at. They may have been tried.
type targets func(battleship.Intel) battleship.CellSet

// firstOf returns the shooter that fires at random among the first of some targets to have an open
// cell that is not ruled out, or else among all the open cells.
func firstOf(preferences ...targets) shooter {
	return func(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
		for _, preferred := range preferences {
			if cells := preferred(intel).Intersect(open).Minus(intel.RuledOut()); !cells.Empty() {
				return randomCell(cells, rng), false
			}
		}
		return randomCell(open, rng), false
	}
}

// besideHits returns the cells to the left and right of every hit.
func besideHits(intel battleship.Intel) (beside battleship.CellSet) {
	for c := range intel.Hits().All() {
		beside = beside.With(c.Shift(-1, 0)).With(c.Shift(1, 0))
	}
	return beside
}

// nearHits returns the cells that share a side with a hit, or with a cell beside one.
func nearHits(intel battleship.Intel) battleship.CellSet {
	return withSideNeighbours(besideHits(intel).Union(intel.Hits()))
}

// aroundHits returns the cells that share a side with a hit, even one on a ship that has sunk.
func aroundHits(intel battleship.Intel) battleship.CellSet { return withSideNeighbours(intel.Hits()) }

// edgeCells returns the cells that are not in the interior.
func edgeCells(intel battleship.Intel) battleship.CellSet {
	return wholeBoard.Minus(interiorOf(intel.Rules().Variant))
}
