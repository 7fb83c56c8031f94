package bench

import (
	"math/rand/v2"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// Fleets says how the fleets that the shooter faces are placed.
type Fleets string

// The kinds of fleet. A level's name is a kind too, and means the fleets that the level places.
const (
	// Uniform fleets are drawn with equal chance from all legal fleets.
	Uniform Fleets = "uniform"
	// Edge fleets are Crab's, which lie on the outer ring as far as it has room.
	Edge Fleets = "edge"
	// Spaced fleets never touch, even at the corners, though the rules would allow it.
	Spaced Fleets = "spaced"
	// Repeat is one uniform fleet for a whole match. So are Parrot's, since it has only its own to copy.
	Repeat Fleets = "repeat"
)

// next returns the fleet for a match's next game, given the fleets of its earlier games.
func (f Fleets) next(v battleship.Variant, earlier []battleship.Fleet, rng *rand.Rand) battleship.Fleet {
	var hider ai.Computer
	switch f {
	case Edge:
		hider.Level = ai.Crab
	case Repeat:
		hider.Level = ai.Parrot
	default:
		_ = hider.Level.UnmarshalText([]byte(f)) // Any other name gives Easy, whose fleets are uniform.
	}
	if hider.Level == ai.Parrot {
		hider = hider.WithHistory(earlier)
	}
	return hider.Place(battleship.Rules{Variant: v, NoTouch: f == Spaced}, rng)
}
