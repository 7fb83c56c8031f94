package ai

import (
	"cmp"
	"math/rand/v2"

	"arcade/battleship"
)

// Computer is an opponent. It keeps nothing from turn to turn, so it can take up
// any position.
type Computer struct {
	Level  Level
	habits *habits
}

// Knowing returns the computer after it has studied the other side's fleets in
// finished games, oldest first. Only Admiral learns, from the last [HistoryLength].
func (c Computer) Knowing(history []battleship.Fleet) Computer {
	if c.Level == Admiral && len(history) > 0 {
		c.habits = learn(history[max(len(history)-HistoryLength, 0):])
	}
	return c
}

// shooter picks one of the open cells, and says whether it expects a miss there.
type shooter func(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (c battleship.Cell, likelyMiss bool)

func (c Computer) shooter() shooter {
	switch c.Level {
	case Normal:
		return followHits
	case Hard:
		return densest
	case Admiral:
		return newAdmiral(cmp.Or(c.habits, noHabits())).shoot
	default:
		return func(_ battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
			return anyOf(open, rng), false
		}
	}
}

// Place returns the computer's own fleet.
func (c Computer) Place(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	if c.Level == Admiral {
		return hiddenFleet(rules, rng)
	}
	return battleship.RandomFleet(rules, rng)
}

// Shoot chooses a volley of so many different cells, or of all that are left.
func (c Computer) Shoot(intel battleship.Intel, shots int, rng *rand.Rand) []battleship.Cell {
	var volley []battleship.Cell
	shoot, open := c.shooter(), intel.Untried()
	for len(volley) < shots && !open.Empty() {
		cell, likelyMiss := shoot(intel, open, rng)
		volley, open = append(volley, cell), open.Minus(battleship.SetOf(cell))
		if likelyMiss {
			// Planning as if it had missed spreads the volley over different placements.
			intel = intel.With(battleship.Shot{Cell: cell, Outcome: battleship.Miss})
		}
	}
	return volley
}

// Solo sinks a fleet one shot at a time, with nobody firing back.
func (c Computer) Solo(fleet battleship.Fleet, rules battleship.Rules, rng *rand.Rand) []battleship.Shot {
	var shots []battleship.Shot
	for shoot, intel := c.shooter(), battleship.NewIntel(rules); intel.Afloat() > 0; {
		cell, _ := shoot(intel, intel.Untried(), rng)
		shot := fleet.Answer(cell, intel)
		shots, intel = append(shots, shot), intel.With(shot)
	}
	return shots
}
