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
	// Edge fleets lie wholly on the outer ring.
	Edge Fleets = "edge"
	// Spaced fleets never touch, even at the corners, though the rules would allow it.
	Spaced Fleets = "spaced"
	// Repeat is one uniform fleet for a whole match.
	Repeat Fleets = "repeat"
	// Admiral fleets are those that Admiral hides.
	Admiral Fleets = "admiral"
)

func (f Fleets) next(earlier []battleship.Fleet, rng *rand.Rand) battleship.Fleet {
	switch {
	case f == Edge:
		return edgeFleet(rng)
	case f == Admiral:
		return ai.Computer{Level: ai.Admiral}.Place(battleship.Rules{}, rng)
	case f == Repeat && len(earlier) > 0:
		return earlier[0]
	default:
		return battleship.RandomFleet(battleship.Rules{NoTouch: f == Spaced}, rng)
	}
}

// edgeFleet is uniform among the fleets on the outer ring.
func edgeFleet(rng *rand.Rand) battleship.Fleet {
	var fleet battleship.Fleet
	for ship, missing := fleet.Missing(); missing; ship, missing = fleet.Missing() {
		side, along := rng.IntN(2)*(battleship.BoardSize-1), rng.IntN(battleship.BoardSize-ship.Size()+1)
		p := battleship.Placement{Ship: ship, Bow: battleship.CellAt(along, side)}
		if rng.IntN(2) == 0 {
			p.Bow, p.Down = battleship.CellAt(side, along), true
		}
		var err error
		if fleet, err = fleet.With(p, battleship.Rules{}); err != nil {
			fleet = nil
		}
	}
	return fleet
}
