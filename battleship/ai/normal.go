package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// shootNormal is the shooter of the Normal level. It fires at the end of a line of hits, or else
// beside a hit, or else anywhere. It ignores the hits that are proved to belong to sunk ships.
func shootNormal(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
	wrecks := intel.Wrecks()
	liveHits := intel.Hits().Minus(wrecks)
	worthTrying := open
	if intel.Rules().NoTouch {
		worthTrying = open.Intersect(coverableCells(intel, wrecks))
	}
	byPreference := []battleship.CellSet{lineEnds(liveHits), withSideNeighbours(liveHits), wholeBoard}
	for _, targets := range byPreference {
		targets = targets.Intersect(worthTrying)
		if !targets.Empty() {
			return randomCell(targets, rng), false
		}
	}
	return randomCell(open, rng), false
}

// coverableCells returns the cells that some ship could cover without lying on a wreck.
func coverableCells(intel battleship.Intel, wrecks battleship.CellSet) battleship.CellSet {
	var coverable battleship.CellSet
	for _, ship := range shipsOf(intel.Rules().Variant) {
		for _, cells := range intel.Placements(ship) {
			if !cells.Overlaps(wrecks) {
				coverable = coverable.Union(cells)
			}
		}
	}
	return coverable
}
