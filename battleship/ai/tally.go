package ai

import (
	"math"
)

// habitPrior is the chance, before any evidence, that a player has a given habit.
// It is low so that a run of luck is not taken for one.
const habitPrior = 0.02

// tally is how often something was so.
type tally struct {
	yes, total float64
}

func (t *tally) add(so bool) {
	t.total++
	if so {
		t.yes++
	}
}

// habitChance returns the chance that it is a habit. It weighs mere chance, at the expected
// rate, against a habit of unknown strength (Jeffreys' prior).
func (t tally) habitChance(expected float64) float64 {
	logGamma := func(x float64) float64 {
		value, _ := math.Lgamma(x)
		return value
	}
	others := t.total - t.yes
	byChance := t.yes*math.Log(expected) + others*math.Log1p(-expected)
	byHabit := logGamma(t.yes+0.5) + logGamma(others+0.5) - logGamma(t.total+1) - math.Log(math.Pi)
	return 1 / (1 + math.Exp(byChance-byHabit)*(1-habitPrior)/habitPrior)
}

// predict returns the chance that it is so next time.
func (t tally) predict(expected float64) float64 {
	habit := t.habitChance(expected)
	return habit*(t.yes+0.5)/(t.total+1) + (1-habit)*expected
}
