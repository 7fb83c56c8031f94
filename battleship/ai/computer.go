package ai

import (
	"math/rand/v2"
	"slices"

	"arcade/battleship"
)

// Computer is an opponent. It keeps nothing from turn to turn, so it can take up
// any position.
type Computer struct {
	Level Level
	model *opponentModel
}

// Knowing returns the computer after it has studied the other side's fleets in
// finished games, oldest first. Only Admiral learns: from the last [HistoryLength] that
// are of the same variant as the latest, and for games of that variant alone.
func (c Computer) Knowing(history []battleship.Fleet) Computer {
	if c.Level != Admiral || len(history) == 0 {
		return c
	}
	for _, v := range battleship.Variants() {
		otherwise := func(fleet battleship.Fleet) bool { return !isFleetOf(v, fleet) }
		if !otherwise(history[len(history)-1]) {
			history = slices.DeleteFunc(slices.Clone(history), otherwise)
			c.model = learn(v, history[max(len(history)-HistoryLength, 0):])
			break
		}
	}
	return c
}

// isFleetOf reports whether a fleet has a variant's ships on its board.
func isFleetOf(v battleship.Variant, fleet battleship.Fleet) bool {
	_, missing := v.Missing(fleet)
	return !missing && !slices.ContainsFunc(fleet, func(p battleship.Placement) bool { return !v.Has(p.Ship) || v.Slid(p) != p })
}

// Habits returns those that the computer has found and will shoot by, the surest first.
func (c Computer) Habits() []Habit {
	if c.model == nil {
		return nil
	}
	return c.model.habits()
}

// shooter picks one of the open cells, and says whether it expects a miss there.
type shooter func(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (c battleship.Cell, likelyMiss bool)

func (c Computer) shooter(v battleship.Variant) shooter {
	switch c.Level {
	case Normal:
		return shootNormal
	case Hard:
		return shootHard
	case Admiral:
		if c.model == nil || c.model.variant != v {
			return newAdmiral(neutralModel()).shoot
		}
		return newAdmiral(c.model).shoot
	default:
		return func(_ battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
			return randomCell(open, rng), false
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
	shoot, open := c.shooter(intel.Rules().Variant), intel.Untried()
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

// Solo sinks a fleet one shot at a time, with nobody firing back. A fleet that the rules
// refuse may never sink, and the shots then end with the board.
func (c Computer) Solo(fleet battleship.Fleet, rules battleship.Rules, rng *rand.Rand) []battleship.Shot {
	if c.Level == Admiral && fleet.Check(rules) != nil {
		c.Level = Hard // Admiral would search every fleet, at every shot, for one that fits.
	}
	var shots []battleship.Shot
	for shoot, intel := c.shooter(rules.Variant), battleship.NewIntel(rules); intel.Afloat() > 0 && !intel.Untried().Empty(); {
		cell, _ := shoot(intel, intel.Untried(), rng)
		shot := fleet.Answer(cell, intel)
		shots, intel = append(shots, shot), intel.With(shot)
	}
	return shots
}
