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

// liking reports whether a level likes some cells for its next ship, given the cells of those placed.
type liking func(rules battleship.Rules, placed, cells battleship.CellSet) bool

func alongAnEdge(rules battleship.Rules, _, cells battleship.CellSet) bool {
	return !cells.Overlaps(interiorOf(rules.Variant))
}

func besideTheOthers(rules battleship.Rules, placed, cells battleship.CellSet) bool {
	return cells.Overlaps(nextTo(placed, rules))
}

// growFleet places the ships one by one, each at random among the legal places that are liked. If there
// are none it takes any legal place, and if there is none of those it starts again.
func growFleet(rules battleship.Rules, rng *rand.Rand, likes liking) battleship.Fleet {
	noShots := battleship.NewIntel(rules)
	var fleet battleship.Fleet
	var taken battleship.CellSet
	for _, ship := range rules.Variant.Ships() {
		var legal, liked []battleship.Placement
		placed := fleet.Cells()
		for p, cells := range noShots.Placements(ship) {
			if cells.Overlaps(taken) {
				continue
			}
			legal = append(legal, p)
			if likes(noShots.Rules(), placed, cells) {
				liked = append(liked, p)
			}
		}
		if legal == nil {
			return growFleet(rules, rng, likes)
		}
		if liked == nil {
			liked = legal
		}
		chosen := liked[rng.IntN(len(liked))]
		fleet = append(fleet, chosen)
		taken = taken.Union(rules.Keepout(chosen))
	}
	return fleet
}
