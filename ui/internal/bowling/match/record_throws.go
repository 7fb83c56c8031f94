package match

import (
	"math"

	"arcade/bowling/lane"
)

// throwFile is the stored form of a [lane.Throw]: a ball as it left the hand. The wear of the oil is
// not stored, but derived from the throws.
type throwFile struct {
	From  float64 `json:"from"`
	Slope float64 `json:"slope"`
	Speed float64 `json:"speed"`
	Hook  float64 `json:"hook,omitzero"`
}

// The speed of a stored throw must lie between these limits, in inches a second.
const (
	minThrowSpeed = 1
	maxThrowSpeed = 1000
)

// encodeThrow rounds a throw to six decimal places. More digits make no difference, and would fill a file.
func encodeThrow(t lane.Throw) throwFile {
	round := func(x float64) float64 { return math.Round(x*1e6) / 1e6 }
	return throwFile{From: round(t.From), Slope: round(t.Slope), Speed: round(t.Speed), Hook: round(t.Hook)}
}

func (f throwFile) decode() lane.Throw { return lane.Throw(f) }

// isPossible reports whether a throw read from a file is one that a bowler could make.
func (f throwFile) isPossible() bool {
	return math.Abs(f.From) <= lane.HalfWidth &&
		math.Abs(f.Slope) < 1 &&
		f.Speed > minThrowSpeed && f.Speed < maxThrowSpeed &&
		math.Abs(f.Hook) <= 1
}
