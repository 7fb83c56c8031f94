package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// A placement counts for more with each hit that it would explain. A hit that may
// belong to a wreck needs less explaining.
var (
	weightByLiveHits     = [...]float64{1, 30, 900, 27_000, 810_000}
	weightByDoubtfulHits = [...]float64{1, 4, 16, 64, 256}
)

// shootHard counts each ship's placements by itself, and fires where most pile up.
func shootHard(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
	wrecked, doubtful := roughWrecks(intel)
	hits := intel.Hits()
	wounded := hits.Minus(wrecked).Minus(doubtful)
	var density grid
	for _, ship := range shipsOf(intel.Rules().Variant) {
		if intel.Sunk(ship) {
			continue
		}
		for p, cells := range intel.Placements(ship) {
			if !cells.Overlaps(hits) {
				density.add(p, 1)
			} else if !cells.Overlaps(wrecked) {
				density.add(p, weightByLiveHits[cells.Intersect(wounded).Len()]*weightByDoubtfulHits[cells.Intersect(doubtful).Len()])
			}
		}
	}
	best := randomCell(density.maxCells(open), rng)
	return best, !lineEnds(wounded).Has(best)
}

// roughWrecks returns the cells that sunk ships must cover, and those that they
// only may. It proves less than [battleship.Intel.Wrecks], in far less time.
func roughWrecks(intel battleship.Intel) (wrecked, doubtful battleship.CellSet) {
	for _, ship := range shipsOf(intel.Rules().Variant) {
		if !intel.Sunk(ship) {
			continue
		}
		always := wholeBoard
		for _, cells := range intel.Placements(ship) {
			if !cells.Overlaps(wrecked) {
				always, doubtful = always.Intersect(cells), doubtful.Union(cells)
			}
		}
		wrecked = wrecked.Union(always)
	}
	return wrecked, doubtful.Minus(wrecked)
}
