package lane

import (
	"math/rand/v2"
)

// Hook is how much a ball turns, from -[MaxHook] for the most to the left.
type Hook int

// MaxHook is the strongest hook.
const MaxHook Hook = 5

// Line is what a bowler means to throw.
type Line struct {
	// Stand is where the ball crosses the foul line, and Aim where it passes the
	// head pin's spot.
	Stand, Aim Board
	Hook       Hook
}

// Clamped returns the nearest line that can be thrown.
func (l Line) Clamped() Line {
	return Line{min(max(l.Stand, 1), Boards), min(max(l.Aim, 1), Boards), min(max(l.Hook, -MaxHook), MaxHook)}
}

// Perfect returns the throw of a bowler who makes no error.
func (l Line) Perfect() Throw {
	return Throw{From: l.Stand.X(), Speed: mediumSpeed, Hook: float64(l.Hook) / float64(MaxHook)}.aimedAt(Point{X: l.Aim.X()})
}

// Timing is when the ball is let go: 0 on time, -1 far too early, 1 far too late.
type Timing float64

// OrdinaryTiming draws the timing of a person who watches a meter.
func OrdinaryTiming(rng *rand.Rand) Timing { return Timing(0.2 * rng.NormFloat64()) }

// What a release at a timing of 1 does, and the spread of one that is on time.
const (
	lateSpeed   = 0.10
	lateInches  = 10
	speedSpread = 0.015
	inchSpread  = 0.7
)

// Throw returns the ball that comes of a line. Early, it is slow and pulled inside.
// Late, it is fast and sent wide. No hand is quite steady even on time.
func (l Line) Throw(timing Timing, rng *rand.Rand) Throw {
	t, wide := l.Perfect(), 1.0
	if l.Hook > 0 {
		wide = -1
	}
	t.Slope += wide * (lateInches*float64(timing) + inchSpread*rng.NormFloat64()) / Length
	t.Speed *= max(1+lateSpeed*float64(timing)+speedSpread*rng.NormFloat64(), 0.5)
	return t
}
