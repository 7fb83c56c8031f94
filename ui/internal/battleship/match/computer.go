package match

import (
	"math/rand/v2"
	"sync"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/table"
)

// ShotRand returns the random source for the computer's next shot. The source depends only on the
// seed and the position, so that a game plays the same after it is continued or a turn is taken back.
func ShotRand(seed uint64, intel battleship.Intel) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(intel.Shots())))
}

// newComputer returns the computer opponent for a game. The computer moves only when its side is
// due, so as the second side it places its fleet after the player has.
func (l *Lobby) newComputer(level Level, variant battleship.Variant, seed uint64) table.Computer[Move, View] {
	// Some levels learn from stored games, so the computer is not built until its first move.
	computer := sync.OnceValue(func() ai.Computer {
		if level != Admiral && level != ai.Parrot {
			return ai.Computer{Level: level}
		}
		return ai.Computer{Level: level}.WithHistory(l.recentFleets(variant))
	})
	return func(v View) (Move, bool) {
		switch {
		case v.Phase == Over || v.Due != v.Side:
			return nil, false
		case v.Phase == Firing:
			intel := v.Intel(v.Side)
			cells := computer().Shoot(intel, v.Volley, ShotRand(seed, intel))
			return Fire{Cells: cells}, true
		case v.IsComplete(v.Fleets[v.Side]):
			return Ready{}, true
		default:
			return Arrange{Fleet: computer().Place(v.Rules(), l.rng)}, true
		}
	}
}
