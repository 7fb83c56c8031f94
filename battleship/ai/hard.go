package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// A placement counts for more with each hit that it would explain. These tables give its weight by
// the number of hits that it covers. A live hit cannot belong to a sunk ship. A doubtful hit may,
// and so is weaker evidence of a ship afloat.
var (
	weightByLiveHits     = [...]float64{1, 30, 900, 27_000, 810_000}
	weightByDoubtfulHits = [...]float64{1, 4, 16, 64, 256}
)

// shootHard is the shooter of the Hard level. It adds up the possible placements of each ship
// afloat, ignoring the other ships afloat, and fires at the cell with the highest total. It expects
// a miss unless the shot extends a line of live hits.
func shootHard(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
	wrecks, doubtfulHits := roughWrecks(intel)
	hits := intel.Hits()
	liveHits := hits.Minus(wrecks).Minus(doubtfulHits)
	var density grid
	for _, ship := range shipsOf(intel.Rules().Variant) {
		if intel.Sunk(ship) {
			continue
		}
		for p, cells := range intel.Placements(ship) {
			if !cells.Overlaps(hits) {
				density.add(p, 1)
			} else if !cells.Overlaps(wrecks) {
				live := cells.Intersect(liveHits).Len()
				doubtful := cells.Intersect(doubtfulHits).Len()
				density.add(p, weightByLiveHits[live]*weightByDoubtfulHits[doubtful])
			}
		}
	}
	target := randomCell(density.maxCells(open), rng)
	likelyMiss := !lineEnds(liveHits).Has(target)
	return target, likelyMiss
}

// roughWrecks returns the cells that sunk ships certainly cover, and the other cells that they may
// cover. It proves less than [battleship.Intel.Wrecks], in far less time.
func roughWrecks(intel battleship.Intel) (certain, doubtful battleship.CellSet) {
	var possible battleship.CellSet
	for _, ship := range shipsOf(intel.Rules().Variant) {
		if !intel.Sunk(ship) {
			continue
		}
		inEveryPlacement := wholeBoard
		for _, cells := range intel.Placements(ship) {
			if !cells.Overlaps(certain) {
				inEveryPlacement = inEveryPlacement.Intersect(cells)
				possible = possible.Union(cells)
			}
		}
		certain = certain.Union(inEveryPlacement)
	}
	return certain, possible.Minus(certain)
}
