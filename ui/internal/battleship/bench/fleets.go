package bench

import (
	"math/rand/v2"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// Fleets says how the fleets that the shooter faces are placed.
type Fleets string

// The kinds of fleet.
const (
	// Uniform fleets are drawn with equal chance from all legal fleets.
	Uniform Fleets = "uniform"
	// Edge fleets lie wholly on the outer ring, except for ships of one cell, which may be anywhere.
	Edge Fleets = "edge"
	// Spaced fleets never touch, even at the corners, though the rules would allow it.
	Spaced Fleets = "spaced"
	// Repeat is one uniform fleet for a whole match.
	Repeat Fleets = "repeat"
	// Admiral fleets are placed by the computer's Admiral level.
	Admiral Fleets = "admiral"
)

// next returns the fleet for a match's next game, given the fleets of its earlier games.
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

// edgeFleet draws a fleet from those on the outer ring. It starts again whenever a ship does not
// fit, so that every such fleet is equally likely.
func edgeFleet(v battleship.Variant, rng *rand.Rand) battleship.Fleet {
	var fleet battleship.Fleet
	for ship, missing := v.Missing(fleet); missing; ship, missing = v.Missing(fleet) {
		edge := rng.IntN(2) * (v.Size() - 1) // The first or the last row or column.
		along := rng.IntN(v.Size() - ship.Size() + 1)
		p := battleship.Placement{Ship: ship, Bow: battleship.CellAt(along, edge)}
		if rng.IntN(2) == 0 {
			p.Bow = battleship.CellAt(edge, along)
			p.Down = true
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
