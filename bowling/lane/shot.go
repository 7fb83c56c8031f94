package lane

import (
	"math"
	"math/rand/v2"
)

// Pace is how hard a ball is thrown.
type Pace int

// The paces are 15, 17 and 19 miles an hour. A slower ball has longer to hook.
const (
	Slow Pace = iota - 1
	Medium
	Fast
)

// Shot is a line, with how it is bowled. The zero values are a right-hander's strike
// ball at medium pace.
type Shot struct {
	// Line's Aim is where the ball would pass the head pin on fresh oil.
	Line
	// SpareBall has a hard shell, and goes straight whatever the Hook.
	SpareBall  bool
	Pace       Pace
	LeftHanded bool
}

// Clamped returns the nearest shot that can be thrown.
func (s Shot) Clamped() Shot {
	s.Line, s.Pace = s.Line.clamped(), min(max(s.Pace, Slow), Fast)
	return s
}

// Mirrored returns the same shot from the other hand.
func (s Shot) Mirrored() Shot {
	s.Line, s.LeftHanded = Line{Boards + 1 - s.Stand, Boards + 1 - s.Aim, -s.Hook}, !s.LeftHanded
	return s
}

// Turn returns the hook that the ball takes.
func (s Shot) Turn() Hook {
	if s.SpareBall {
		return 0
	}
	return s.Hook
}

// outsideSign is 1 if a ball sent wide goes right, and -1 if it goes left.
func (s Shot) outsideSign() float64 {
	if s.Turn() > 0 || s.Turn() == 0 && s.LeftHanded {
		return -1
	}
	return 1
}

// Perfect returns the throw of a bowler who makes no error, and knows only the pattern.
func (s Shot) Perfect(pattern Pattern) Throw {
	s = s.Clamped()
	const paceStep, widestSlope = 2 * 17.6, 0.2
	t := Throw{From: s.Stand.x(), Speed: mediumSpeed + paceStep*float64(s.Pace), Hook: float64(s.Turn()) / float64(maxHook)}
	if t.Hook == 0 {
		t.Slope = (s.Aim.x() - t.From) / Length
		return t
	}
	// The further out a ball is sent the more it grips, so there is no formula for the slope.
	oil := Oil{Pattern: pattern}
	for step := widestSlope / 2; step*Length > 0.02; step /= 2 {
		t.Slope += math.Copysign(step, s.Aim.x()-oil.arrivalX(t))
	}
	return t
}

// Throw returns the ball that comes of a shot. Early, it is slow and pulled inside.
// Late, it is fast and sent wide. No hand is quite steady even on time.
func (s Shot) Throw(pattern Pattern, timing Timing, rng *rand.Rand) Throw {
	t := s.Perfect(pattern)
	t.Slope += s.outsideSign() * (lateInches*float64(timing) + inchSpread*rng.NormFloat64()) / Length
	t.Speed *= max(1+lateSpeed*float64(timing)+speedSpread*rng.NormFloat64(), 0.5)
	return t
}
