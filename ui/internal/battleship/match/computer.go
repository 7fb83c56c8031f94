package match

import (
	"math/rand/v2"
	"slices"
	"sync"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// ShotDice returns the chance for a shot. It depends on the position alone, so that
// a game plays the same after it is continued or a turn is taken back.
func ShotDice(seed uint64, intel battleship.Intel) *rand.Rand {
	return rand.New(rand.NewPCG(seed, uint64(intel.Shots())))
}

// computer returns the opponent for a game. It places its fleet once the player has.
func (l *Lobby) computer(level Level, variant battleship.Variant, seed uint64) table.Computer[Move, View] {
	shooter := sync.OnceValue(func() ai.Computer {
		if level != Admiral {
			return ai.Computer{Level: level}
		}
		return ai.Computer{Level: level}.Knowing(playerFleets(l.store, variant))
	})
	return func(v View) (Move, bool) {
		switch {
		case v.Phase == Over || v.Due != v.Side:
			return nil, false
		case v.Phase == Firing:
			return Fire{shooter().Shoot(v.Intel(v.Side), v.Volley, ShotDice(seed, v.Intel(v.Side)))}, true
		case v.complete(v.Fleets[v.Side]):
			return Ready{}, true
		default:
			return Arrange{ai.Computer{Level: level}.Place(v.Rules(), l.dice)}, true
		}
	}
}

// playerFleets returns those that the player laid out in the latest finished games
// against the computer, oldest first.
func playerFleets(s *store.Store, variant battleship.Variant) []battleship.Fleet {
	var fleets []battleship.Fleet
	for game := range s.Recent(Kind) {
		if r := game.(*record); !r.TwoPlayers && r.Options.Variant == variant {
			fleets = append(fleets, r.Fleets[computerSide.Other()])
		}
		if len(fleets) == ai.HistoryLength {
			break
		}
	}
	slices.Reverse(fleets)
	return fleets
}
