package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
)

// Advice says what to change after two balls at a full rack have missed on the same side of the pocket.
type Advice struct {
	// Hit is where the latest ball hit.
	Hit lane.Hit
	// Move is the number of boards to add to the aim. It is 0 if the timing caused the misses, not the line.
	Move lane.Board
}

// Advise returns advice on the next shot of the bowler who is up, from their last two balls at a full
// rack. It reports false if it has none, as when the bowler has changed their shot since the last ball.
func (v *View) Advise(next lane.Shot) (Advice, bool) {
	oil := v.Oil
	racks := v.Throws.atFullRack(v.Turn)
	if len(racks) < 2 || racks[len(racks)-1].Shot != next || v.Standing() != bowling.FullRack {
		return Advice{}, false
	}
	last, beforeLast := racks[len(racks)-1], racks[len(racks)-2]
	if last.Left == 0 && beforeLast.Left == 0 {
		return Advice{}, false // Both balls were strikes.
	}
	hit := last.Hit
	if !missAlike(hit, beforeLast.Hit) {
		return Advice{}, false
	}
	if !missAlike(hit, oil.HitOf(next)) {
		return Advice{Hit: hit}, true // Released on time, the shot does not miss on that side.
	}
	return Advice{Hit: hit, Move: oil.Correction(next)}, true
}

// missAlike reports whether both hits are off the pocket, on the same side of it.
func missAlike(a, b lane.Hit) bool {
	return a != lane.Pocket && b != lane.Pocket && (a < lane.Pocket) == (b < lane.Pocket)
}
