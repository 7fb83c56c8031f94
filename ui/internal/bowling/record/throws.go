package record

import (
	"cmp"
	"math"

	"arcade/bowling/lane"
)

// Throw is the stored form of a [lane.Throw]: a ball as it left the hand. The wear of the oil is
// not stored, but derived from the throws.
type Throw struct {
	From  float64 `json:"from"`
	Slope float64 `json:"slope"`
	Speed float64 `json:"speed"`
	Hook  float64 `json:"hook,omitzero"`
	// Shot is what the bowler meant, which the advice goes by. File format 2 has neither it nor Timing.
	Shot   shotFile    `json:"shot,omitzero"`
	Timing lane.Timing `json:"timing,omitzero"`
}

// shotFile is the stored form of a [lane.Shot].
type shotFile struct {
	Line
	SpareBall  bool      `json:"spare_ball,omitzero"`
	Pace       lane.Pace `json:"speed,omitzero"`
	LeftHanded bool      `json:"left_handed,omitzero"`
}

// The speed of a stored throw must lie between these limits, in inches a second.
const (
	minThrowSpeed = 1
	maxThrowSpeed = 1000
)

// EncodeThrow rounds a throw to six decimal places. More digits make no difference, and would fill a file.
func EncodeThrow(t lane.Throw, s lane.Shot, timing lane.Timing) Throw {
	round := func(x float64) float64 { return math.Round(x*1e6) / 1e6 }
	return Throw{
		From:   round(t.From),
		Slope:  round(t.Slope),
		Speed:  round(t.Speed),
		Hook:   round(t.Hook),
		Shot:   shotFile{Line: Line(s.Line), SpareBall: s.SpareBall, Pace: s.Pace, LeftHanded: s.LeftHanded},
		Timing: lane.Timing(round(float64(timing))),
	}
}

// Decode returns the throw that f is the stored form of.
func (f Throw) Decode() lane.Throw {
	return lane.Throw{From: f.From, Slope: f.Slope, Speed: f.Speed, Hook: f.Hook}
}

// Meant returns what the bowler meant, and reports whether that is known. If it is not, the shot has
// only the way that the ball hooked, which says on which side its pocket is.
func (f Throw) Meant() (lane.Shot, bool) {
	s := f.Shot
	if s == (shotFile{}) {
		return lane.Shot{Line: lane.Line{Hook: lane.Hook(cmp.Compare(f.Hook, 0))}}, false
	}
	shot := lane.Shot{Line: lane.Line(s.Line), SpareBall: s.SpareBall, Pace: s.Pace, LeftHanded: s.LeftHanded}
	return shot.Clamped(), true
}

// isPossible reports whether a throw read from a file is one that a bowler could make.
func (f Throw) isPossible() bool {
	return math.Abs(f.From) <= lane.HalfWidth &&
		math.Abs(f.Slope) < 1 &&
		f.Speed > minThrowSpeed && f.Speed < maxThrowSpeed &&
		math.Abs(f.Hook) <= 1
}

// Line is the stored form of a [lane.Line]. The two types convert to each other.
type Line struct {
	Stand lane.Board `json:"stand"`
	Aim   lane.Board `json:"aim"`
	Hook  lane.Hook  `json:"hook"`
}
