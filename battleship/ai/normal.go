package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// shootNormal fires at the end of a line of hits, or else beside a hit, or else
// anywhere.
func shootNormal(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
	wounded := intel.Hits().Minus(intel.Wrecks())
	sensible := open
	if intel.Rules().NoTouch {
		sensible = open.Intersect(coverableCells(intel, intel.Hits().Minus(wounded)))
	}
	for _, targets := range []battleship.CellSet{lineEnds(wounded), withSideNeighbours(wounded), wholeBoard} {
		targets = targets.Intersect(sensible)
		if !targets.Empty() {
			return randomCell(targets, rng), false
		}
	}
	return randomCell(open, rng), false
}

// lineEnds returns the cells that would lengthen a line of two or more.
func lineEnds(cells battleship.CellSet) battleship.CellSet {
	var ends battleship.CellSet
	for c := range cells.All() {
		for _, step := range sideSteps {
			if behind := c.Shift(-step[0], -step[1]); behind != c && cells.Has(behind) {
				ends = ends.With(c.Shift(step[0], step[1]))
			}
		}
	}
	return ends
}

// coverableCells returns the cells that some ship still afloat could cover.
func coverableCells(intel battleship.Intel, wrecks battleship.CellSet) battleship.CellSet {
	var room battleship.CellSet
	for _, ship := range shipsOf(intel.Rules().Variant) {
		for _, cells := range intel.Placements(ship) {
			if !cells.Overlaps(wrecks) {
				room = room.Union(cells)
			}
		}
	}
	return room
}
