package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// These were tuned on uniform fleets. None is delicate.
const (
	// damagedThreshold is the chance of a hit ship still afloat at which the hunt is broken off.
	damagedThreshold = 0.2
	// While it finishes a ship off, Admiral prefers cells where a miss would help find
	// the Destroyer: it counts that ship twice, and adds to cells of its net.
	patternBonus    = 1.5
	patternBonusCap = 0.1
)

// admiral shoots by the odds over whole fleets.
type admiral struct {
	fleetCounter
}

func newAdmiral(h *opponentModel) *admiral { return &admiral{fleetCounter{model: h}} }

func (a *admiral) shoot(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
	odds := a.odds(intel, shotBudget)
	if intel.Rules().Variant == battleship.Russian {
		// Ships of one cell must be looked for everywhere, so there is no hunt to plan.
		best := randomCell(odds.maxCells(open), rng)
		return best, odds[best] < 0.5
	}
	hunt := a.newPlanner()
	var best battleship.Cell
	if a.expectedDamagedShips() < damagedThreshold {
		best = hunt.bestStart(open, rng)
	} else {
		score := odds
		for _, s := range hunt.placements {
			if s.Ship.Size() == destroyerSize {
				score.add(s.Placement, s.chance)
			}
		}
		for c := range hunt.destroyerPattern().All() {
			score[c] += patternBonus * min(score[c], patternBonusCap)
		}
		best = randomCell(score.maxCells(open), rng)
	}
	return best, odds[best] < 0.5
}

// expectedDamagedShips returns how many ships are expected to be hit but afloat.
func (s *fleetCounter) expectedDamagedShips() (expected float64) {
	for _, ship := range s.ships {
		for i := 0; i < len(s.onHits[ship]) && !s.sunk.has(ship); i++ {
			expected += s.chance(&s.onHits[ship][i])
		}
	}
	return expected
}
