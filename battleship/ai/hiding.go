package ai

import (
	"math"
	"math/rand/v2"

	"arcade/battleship"
)

// hidingTrials is how many random fleets Admiral chooses among. More would make
// its favourite cells worth aiming at.
const hidingTrials = 16

var openingOdds = cachePerVariant(func(v battleship.Variant) *Odds {
	return new(OddsFor(battleship.NewIntel(battleship.Rules{Variant: v})))
})

// hiddenFleet returns a fleet that lies where a good shooter looks last.
func hiddenFleet(rules battleship.Rules, rng *rand.Rand) (best battleship.Fleet) {
	least := math.Inf(1)
	for range hidingTrials {
		fleet := battleship.RandomFleet(rules, rng)
		if exposed := exposure(fleet, openingOdds(rules.Variant)); exposed < least {
			best, least = fleet, exposed
		}
	}
	return best
}

// exposure counts a small ship for more, since a game lasts until the last is found.
func exposure(fleet battleship.Fleet, odds *Odds) (sum float64) {
	for _, p := range fleet {
		for c := range p.Cells().All() {
			sum += odds[c] / math.Pow(float64(p.Ship.Size()), 1.5)
		}
	}
	return sum
}
