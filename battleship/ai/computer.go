package ai

import (
	"math/rand/v2"
	"slices"

	"arcade/battleship"
)

// Computer is an opponent. It keeps no state from turn to turn, so it can play from any position.
type Computer struct {
	Level Level
	// model is what Admiral has learnt of its opponent, or nil.
	model *opponentModel
	// latest is the opponent's fleet in the game before, or nil.
	latest battleship.Fleet
}

// WithHistory returns a copy of the computer that has learnt from history, which is the opponent's
// fleets in finished games, oldest first. Parrot remembers the latest. Admiral takes the variant of the
// latest, learns from the last [HistoryLength] fleets of that variant, and uses what it has learnt
// only in games of that variant. The other levels learn nothing.
func (c Computer) WithHistory(history []battleship.Fleet) Computer {
	if len(history) == 0 {
		return c
	}
	c.latest = slices.Clone(history[len(history)-1])
	for _, v := range battleship.Variants() {
		if c.Level != Admiral || !isFleetOf(v, c.latest) {
			continue
		}
		fleets := slices.DeleteFunc(slices.Clone(history), func(fleet battleship.Fleet) bool {
			return !isFleetOf(v, fleet)
		})
		oldest := max(len(fleets)-HistoryLength, 0)
		c.model = learn(v, fleets[oldest:])
		break
	}
	return c
}

// isFleetOf reports whether a fleet has all of a variant's ships and no others, on that variant's board.
func isFleetOf(v battleship.Variant, fleet battleship.Fleet) bool {
	if _, missing := v.Missing(fleet); missing {
		return false
	}
	for _, p := range fleet {
		if !v.Has(p.Ship) || v.Clamp(p) != p {
			return false
		}
	}
	return true
}

// Habits returns the opponent's habits that the computer has detected and will aim by, the most
// certain first.
func (c Computer) Habits() []Habit {
	if c.model == nil {
		return nil
	}
	var habits []Habit
	for _, detected := range c.model.detected {
		habits = append(habits, detected.habit)
	}
	return habits
}

// shooter is how a level chooses one shot. It picks a target from open, which holds the untried
// cells that are not yet in the volley and is never empty. If likelyMiss is set, the rest of the
// volley is chosen as if this shot had missed.
type shooter func(
	intel battleship.Intel,
	open battleship.CellSet,
	rng *rand.Rand,
) (target battleship.Cell, likelyMiss bool)

// shooter returns the shooter of the computer's level. An unknown level plays as Easy.
func (c Computer) shooter(v battleship.Variant) shooter {
	switch c.Level {
	case Crab:
		return firstOf(besideHits, edgeCells, nearHits)
	case Parrot:
		lastTime := func(battleship.Intel) battleship.CellSet { return c.latest.Cells() }
		return firstOf(lastTime, aroundHits, battleship.Intel.Untried)
	case Normal:
		return shootNormal
	case Octopus:
		return shootOctopus
	case Hard:
		return shootHard
	case Admiral:
		if c.model == nil || c.model.variant != v {
			return admiralShooter(neutralModel())
		}
		return admiralShooter(c.model)
	default:
		return firstOf()
	}
}

// Place returns the computer's own fleet, which is a random one unless its level has a way of hiding.
func (c Computer) Place(rules battleship.Rules, rng *rand.Rand) battleship.Fleet {
	switch {
	case c.Level == Crab:
		return growFleet(rules, rng, alongAnEdge)
	case c.Level == Parrot && c.latest != nil && c.latest.Check(rules) == nil:
		return slices.Clone(c.latest)
	case c.Level == Octopus:
		return growFleet(rules, rng, besideTheOthers)
	case c.Level == Admiral:
		return hiddenFleet(rules, rng)
	}
	return battleship.RandomFleet(rules, rng)
}

// Shoot chooses a volley of the given number of different cells, or all the untried cells if fewer
// are left.
func (c Computer) Shoot(intel battleship.Intel, shots int, rng *rand.Rand) []battleship.Cell {
	shoot := c.shooter(intel.Rules().Variant)
	open := intel.Untried()
	var volley []battleship.Cell
	for len(volley) < shots && !open.Empty() {
		target, likelyMiss := shoot(intel, open, rng)
		volley = append(volley, target)
		open = open.Minus(battleship.SetOf(target))
		if likelyMiss {
			// Planning as if the shot had missed spreads the volley over different placements.
			intel = intel.With(battleship.Shot{Cell: target, Outcome: battleship.Miss})
		}
	}
	return volley
}

// Solo sinks a fleet one shot at a time, with nobody firing back, and returns the shots. An illegal
// fleet may never sink, and Solo then stops when it has tried every cell.
func (c Computer) Solo(fleet battleship.Fleet, rules battleship.Rules, rng *rand.Rand) []battleship.Shot {
	if c.Level == Admiral && fleet.Check(rules) != nil {
		c.Level = Hard // Admiral would search every legal fleet, at every shot, for one that fits the answers.
	}
	shoot := c.shooter(rules.Variant)
	intel := battleship.NewIntel(rules)
	var shots []battleship.Shot
	for intel.Afloat() > 0 && !intel.Untried().Empty() {
		target, _ := shoot(intel, intel.Untried(), rng)
		shot := fleet.Answer(target, intel)
		shots = append(shots, shot)
		intel = intel.With(shot)
	}
	return shots
}
