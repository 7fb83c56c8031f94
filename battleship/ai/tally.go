package ai

import (
	"math"
)

// suspicion is the chance, before any evidence, that a player has a given habit.
// It is low so that a run of luck is not taken for one.
const suspicion = 0.02

// tally is how often something was so.
type tally struct {
	times, of float64
}

func (t *tally) add(so bool) {
	t.of++
	if so {
		t.times++
	}
}

// sureness returns the chance that it is a habit. It weighs mere chance, at the expected
// rate, against a habit of unknown strength (Jeffreys' prior).
func (t tally) sureness(expected float64) float64 {
	logGamma := func(x float64) float64 {
		value, _ := math.Lgamma(x)
		return value
	}
	others := t.of - t.times
	byChance := t.times*math.Log(expected) + others*math.Log1p(-expected)
	byHabit := logGamma(t.times+0.5) + logGamma(others+0.5) - logGamma(t.of+1) - math.Log(math.Pi)
	return 1 / (1 + math.Exp(byChance-byHabit)*(1-suspicion)/suspicion)
}

// predict returns the chance that it is so next time.
func (t tally) predict(expected float64) float64 {
	habit := t.sureness(expected)
	return habit*(t.times+0.5)/(t.of+1) + (1-habit)*expected
}
