package lane

import (
	"math/rand/v2"
)

// Hook is how much a ball turns, from -[maxHook] for the most to the left.
type Hook int

// maxHook is the strongest hook.
const maxHook Hook = 5

// Line is what a bowler means to throw.
type Line struct {
	// Stand is where the ball crosses the foul line, and Aim where it passes the
	// head pin's spot.
	Stand, Aim Board
	Hook       Hook
}

// clamped returns the nearest line that can be thrown.
func (l Line) clamped() Line {
	return Line{min(max(l.Stand, 1), Boards), min(max(l.Aim, 1), Boards), min(max(l.Hook, -maxHook), maxHook)}
}

// Timing is when the ball is let go: 0 on time, -1 far too early, 1 far too late.
type Timing float64

// OrdinaryTiming draws the timing of a person who watches a meter.
func OrdinaryTiming(rng *rand.Rand) Timing { return Timing(0.2 * rng.NormFloat64()) }

// What a release at a timing of 1 does, and the spread of one that is on time.
const (
	lateSpeed   = 0.05
	lateInches  = 12
	speedSpread = 0.015
	inchSpread  = 0.7
)
