package match

import (
	"math/rand/v2"
	"sync"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/table"
)

// ShotRand returns the chance for a shot. It depends on the position alone, so that
// a game plays the same after it is continued or a turn is taken back.
func ShotRand(seed uint64, intel battleship.Intel) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(intel.Shots())))
}

// newComputer returns the opponent for a game. It places its fleet once the player has.
func (l *Lobby) newComputer(level Level, variant battleship.Variant, seed uint64) table.Computer[Move, View] {
	shooter := sync.OnceValue(func() ai.Computer {
		if level != Admiral {
			return ai.Computer{Level: level}
		}
		return ai.Computer{Level: level}.WithHistory(l.recentFleets(variant, ""))
	})
	return func(v View) (Move, bool) {
		switch {
		case v.Phase == Over || v.Due != v.Side:
			return nil, false
		case v.Phase == Firing:
			return Fire{shooter().Shoot(v.Intel(v.Side), v.Volley, ShotRand(seed, v.Intel(v.Side)))}, true
		case v.isComplete(v.Fleets[v.Side]):
			return Ready{}, true
		default:
			return Arrange{ai.Computer{Level: level}.Place(v.Rules(), l.rng)}, true
		}
	}
}
