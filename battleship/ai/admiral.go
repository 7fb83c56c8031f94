package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// These constants were tuned on uniformly random fleets. Their exact values matter little.
const (
	// damagedThreshold is the expected number of ships hit but afloat at which Admiral stops
	// searching for new ships, and finishes off the damaged ones.
	damagedThreshold = 0.2
	// While Admiral finishes off a ship, a cell in the Destroyer's search pattern gets a bonus:
	// patternBonus times the cell's score, counting no more of the score than patternBonusCap.
	patternBonus    = 1.5
	patternBonusCap = 0.1
)

// admiralShooter returns the shooter of the Admiral level, which fires by the odds over whole fleets.
func admiralShooter(model *opponentModel) shooter {
	counter := &fleetCounter{model: model} // It is kept from shot to shot only so that its memory is reused.
	return func(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
		odds := counter.odds(intel, shotBudget)
		var target battleship.Cell
		switch {
		case intel.Rules().Variant == battleship.Russian:
			// Ships of one cell must be looked for everywhere, so there is no search to plan.
			target = randomCell(odds.maxCells(open), rng)
		case counter.expectedDamagedShips() < damagedThreshold:
			target = newPlanner(counter).bestStart(open, rng)
		default:
			scores := finishingScores(&odds, newPlanner(counter))
			target = randomCell(scores.maxCells(open), rng)
		}
		likelyMiss := odds[target] < 0.5
		return target, likelyMiss
	}
}

// finishingScores scores the cells for finishing off a damaged ship. A score is the chance of a hit,
// raised where a miss would at least help to find the Destroyer: the Destroyer's placements count
// twice, and the cells of its search pattern get a bonus.
func finishingScores(odds *grid, plan *planner) grid {
	scores := *odds
	for _, p := range plan.placements {
		if p.Ship.Size() == destroyerSize {
			scores.add(p.Placement, p.chance)
		}
	}
	for c := range plan.destroyerPattern().All() {
		scores[c] += patternBonus * min(scores[c], patternBonusCap)
	}
	return scores
}
