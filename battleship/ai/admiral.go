package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// These were tuned on uniform fleets. None is delicate.
const (
	// wounded is the chance of a hit ship still afloat at which the hunt is broken off.
	wounded = 0.2
	// While it finishes a ship off, Admiral prefers cells where a miss would help find
	// the Destroyer: it counts that ship twice, and adds to cells of its net.
	netBonus    = 1.5
	netBonusCap = 0.1
)

// admiral shoots by the odds over whole fleets.
type admiral struct {
	survey
}

func newAdmiral(h *habits) *admiral { return &admiral{survey{habits: h}} }

func (a *admiral) shoot(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
	odds := a.odds(intel, shotWork)
	if intel.Rules().Variant == battleship.Russian {
		// Ships of one cell must be looked for everywhere, so there is no hunt to plan.
		best := anyOf(odds.peaks(open), rng)
		return best, odds[best] < 0.5
	}
	hunt := a.hunt()
	var best battleship.Cell
	if a.woundedShips() < wounded {
		best = hunt.bestStart(open, rng)
	} else {
		score := odds
		for _, s := range hunt.spots {
			if s.Ship.Size() == smallest {
				score.add(s.Placement, s.chance)
			}
		}
		for c := range hunt.destroyerNet().All() {
			score[c] += netBonus * min(score[c], netBonusCap)
		}
		best = anyOf(score.peaks(open), rng)
	}
	return best, odds[best] < 0.5
}

// woundedShips returns how many ships are expected to be hit but afloat.
func (s *survey) woundedShips() (expected float64) {
	for _, ship := range s.ships {
		for i := 0; i < len(s.found[ship]) && !s.sunk.has(ship); i++ {
			expected += s.chance(&s.found[ship][i])
		}
	}
	return expected
}
