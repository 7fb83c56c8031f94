package ai

import "math"

// habitPrior is the chance, before any evidence, that a player has a given habit. It is low so that
// a run of luck is not taken for a habit.
const habitPrior = 0.02

// tally counts observations of something that either happens or does not, such as a ship touching
// an edge. Its methods take the rate at which that thing is expected to happen by mere chance.
type tally struct {
	yes, total float64
}

func (t *tally) add(happened bool) {
	t.total++
	if happened {
		t.yes++
	}
}

// habitChance returns the chance that the observations come from a habit. By Bayes' rule, it weighs
// mere chance, at the expected rate, against a habit of unknown strength (Jeffreys' prior).
func (t tally) habitChance(expected float64) float64 {
	logGamma := func(x float64) float64 {
		value, _ := math.Lgamma(x)
		return value
	}
	no := t.total - t.yes
	// These are the logarithms of the observations' likelihood under each explanation.
	byChance := t.yes*math.Log(expected) + no*math.Log1p(-expected)
	byHabit := logGamma(t.yes+0.5) + logGamma(no+0.5) - logGamma(t.total+1) - math.Log(math.Pi)
	oddsAgainstHabit := math.Exp(byChance-byHabit) * (1 - habitPrior) / habitPrior
	return 1 / (1 + oddsAgainstHabit)
}

// predict returns the chance that the thing happens next time. It blends the observed rate with the
// expected rate, by how likely a habit is.
func (t tally) predict(expected float64) float64 {
	habit := t.habitChance(expected)
	return habit*(t.yes+0.5)/(t.total+1) + (1-habit)*expected
}
