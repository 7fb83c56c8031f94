package ai

import (
	"math"
	"math/rand/v2"

	"arcade/battleship"
)

const (
	// hidingTrials is how many random fleets Admiral chooses its own from. With more, its fleets
	// would be so alike that its favourite cells would be worth aiming at.
	hidingTrials = 16
	// sizeExponent sets how much more a small ship's exposure counts than a large ship's.
	sizeExponent = 1.5
)

// openingOdds returns a variant's odds before the first shot.
var openingOdds = cachePerVariant(func(v battleship.Variant) *Odds {
	noShots := battleship.NewIntel(battleship.Rules{Variant: v})
	return new(OddsFor(noShots))
})

// hiddenFleet returns the least exposed of several random fleets, which lies where a good player
// looks last.
func hiddenFleet(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	var best battleship.Fleet
	minExposure := math.Inf(1)
	for range hidingTrials {
		fleet := battleship.RandomFleet(rules, rng)
		if e := exposure(fleet, openingOdds(rules.Variant)); e < minExposure {
			best = fleet
			minExposure = e
		}
	}
	return best
}

// exposure measures how easy a fleet is to find, by adding up the odds of its cells. A small ship
// counts for more, since a game lasts until the last ship is found.
func exposure(fleet battleship.Fleet, odds *Odds) float64 {
	var sum float64
	for _, p := range fleet {
		for c := range p.Cells().All() {
			sum += odds[c] / math.Pow(float64(p.Ship.Size()), sizeExponent)
		}
	}
	return sum
}
