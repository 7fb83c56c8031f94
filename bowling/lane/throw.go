package lane

import (
	"math"
	"math/rand/v2"
)

// Throw is a ball as it leaves the hand.
type Throw struct {
	// From is in inches right of the middle, at the foul line.
	From float64
	// Slope is inches to the right for each inch down the lane.
	Slope float64
	// Speed is in inches a second.
	Speed float64
	// Hook is from -1, the strongest turn to the left, to 1.
	Hook float64
}

// Speeds, in inches a second.
const (
	milePerHour = 17.6
	mediumSpeed = 17 * milePerHour
	paceStep    = 2 * milePerHour
)

// Perfect returns the throw of a bowler who makes no error. The bowler allows for the
// pattern, but not for its wear.
func (s Shot) Perfect(pattern Pattern) Throw {
	s = s.Clamped()
	t := Throw{
		From:  s.Stand.x(),
		Speed: mediumSpeed + paceStep*float64(s.Pace),
		Hook:  float64(s.Turn()) / float64(maxHook),
	}
	if t.Hook == 0 {
		// The conversion makes every processor use From as it is stored, not fuse its multiplication into this line.
		t.Slope = (s.Aim.x() - float64(t.From)) / Length
		return t
	}
	// The further out a ball is sent the more it grips, so there is no formula for the
	// slope. A binary search finds it.
	const maxSlope, toleranceInches = 0.2, 0.02
	oil := Oil{Pattern: pattern}
	for step := maxSlope / 2; step*Length > toleranceInches; step /= 2 {
		t.Slope += math.Copysign(step, s.Aim.x()-oil.arrivalX(t))
	}
	return t
}

// Timing is when the ball is let go: 0 on time, -1 far too early, 1 far too late.
type Timing float64

// OrdinaryTiming returns a random timing, such as that of a person who watches a meter.
func OrdinaryTiming(rng *rand.Rand) Timing { return Timing(0.2 * rng.NormFloat64()) }

// The errors of a release. Those of speed are shares of the intended speed. Those in inches
// are measured at the head pin, before the oil changes them.
const (
	// lateSpeed and lateInches are the errors at a timing of 1.
	lateSpeed  = 0.05
	lateInches = 12
	// speedSpread and inchSpread are the standard deviations of the random error in every release.
	speedSpread = 0.015
	inchSpread  = 0.7

	minSpeedFactor = 0.5
)

// Throw returns the throw that a shot becomes, with the bowler's error. An early ball is slow
// and pulled inside, and a late ball is fast and sent wide. Even a ball on time is a little off.
func (s Shot) Throw(pattern Pattern, timing Timing, rng *rand.Rand) Throw {
	inchesWide := lateInches*float64(timing) + inchSpread*rng.NormFloat64()
	speedFactor := 1 + lateSpeed*float64(timing) + speedSpread*rng.NormFloat64()
	t := s.Perfect(pattern)
	t.Slope += s.outsideSign() * inchesWide / Length
	t.Speed *= max(speedFactor, minSpeedFactor)
	return t
}
