package bench

import (
	"math/rand/v2"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// Fleets is a kind of opponent, by how it places its ships.
type Fleets string

// The kinds of fleet.
const (
	Uniform Fleets = "uniform"
	// Edge fleets lie wholly on the outer ring, but for ships of one cell, which may be anywhere.
	Edge Fleets = "edge"
	// Spaced fleets never touch, even at the corners, though the rules would allow it.
	Spaced Fleets = "spaced"
	// Repeat is one uniform fleet for a whole match.
	Repeat Fleets = "repeat"
	// Admiral fleets are those that Admiral hides.
	Admiral Fleets = "admiral"
)

func (f Fleets) next(v battleship.Variant, earlier []battleship.Fleet, rng *rand.Rand) battleship.Fleet {
	switch {
	case f == Edge:
		return edgeFleet(v, rng)
	case f == Admiral:
		return ai.Computer{Level: ai.Admiral}.Place(battleship.Rules{Variant: v}, rng)
	case f == Repeat && len(earlier) > 0:
		return earlier[0]
	default:
		return battleship.RandomFleet(battleship.Rules{Variant: v, NoTouch: f == Spaced}, rng)
	}
}

// edgeFleet is uniform among the fleets on the outer ring.
func edgeFleet(v battleship.Variant, rng *rand.Rand) battleship.Fleet {
	var fleet battleship.Fleet
	for ship, missing := v.Missing(fleet); missing; ship, missing = v.Missing(fleet) {
		side, along := rng.IntN(2)*(v.Size()-1), rng.IntN(v.Size()-ship.Size()+1)
		p := battleship.Placement{Ship: ship, Bow: battleship.CellAt(along, side)}
		if rng.IntN(2) == 0 {
			p.Bow, p.Down = battleship.CellAt(side, along), true
		}
		if ship.Size() == 1 {
			p.Bow = battleship.CellAt(along, rng.IntN(v.Size()))
		}
		var err error
		if fleet, err = fleet.With(p, battleship.Rules{Variant: v}); err != nil {
			fleet = nil
		}
	}
	return fleet
}
