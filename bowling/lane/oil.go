package lane

import (
	"math"
)

const (
	// OilLength is how far past the foul line the patterns reach, in inches.
	OilLength = 40 * 12
	// Wear is kept for each board in stretches of this length.
	stretchLength = 24
	stretches     = OilLength / stretchLength

	// Friction is a share of that of dry boards. These are fitted: see docs/lane.md.
	floodedFriction = 0.02
	edgeFriction    = 0.42
	sportFriction   = 0.07
	// Friction rises by this much where the oil is worn right through. House has more to lose.
	houseWear, sportWear = 0.115, 0.29
	// wearRate is the share of the oil left that one fully hooking ball takes up.
	wearRate = 0.032
	// trackWidth is in boards. A ball's track flares, and is never twice the same.
	trackWidth = 2.2
)

// Oil is a lane as it is now: a pattern, and what balls have worn off it. The zero
// value is a fresh House pattern.
type Oil struct {
	Pattern Pattern
	// worn is from 0 to 1, by stretch and by board from the right.
	worn [stretches][Boards]float32
}

// Fresh returns the same pattern unworn.
func (o *Oil) Fresh() *Oil { return &Oil{Pattern: o.Pattern} }

// Friction returns how well a ball grips at a place: 1 on dry boards, and near 0 in
// heavy oil.
func (o *Oil) Friction(at Point) float64 {
	if at.Y+Length >= OilLength {
		return 1
	}
	if o.Pattern != House {
		return sportFriction + sportWear*o.wearAt(at)
	}
	outward := min(max((math.Abs(at.X)-2)/16, 0), 1)
	return floodedFriction + (edgeFriction-floodedFriction)*outward + houseWear*o.wearAt(at)
}

// wearAt returns the share of the oil at a place that balls have taken up.
func (o *Oil) wearAt(at Point) float64 {
	stretch := math.Floor((at.Y + Length) / stretchLength)
	if !(stretch >= 0 && stretch < stretches && math.Abs(at.X) < HalfWidth-boardWidth/2) {
		return 0
	}
	board, share := math.Modf(boardsFromRight(at.X))
	row := &o.worn[int(stretch)]
	return float64(row[int(board)])*(1-share) + float64(row[int(board)+1])*share
}

// boardsFromRight counts from 0 at the middle of board 1.
func boardsFromRight(x float64) float64 { return float64(middleBoard-1) - x/boardWidth }

// After returns the lane once a ball has rolled down it. A hooking ball flares over
// fresh cover, and takes up five times the oil that a straight one does.
func (o *Oil) After(throw Throw) *Oil {
	after, path := *o, o.trajectory(throw, false).path
	rate := wearRate * (0.2 + 0.8*min(2*math.Abs(throw.Hook), 1))
	for stretch := range after.worn {
		track := boardsFromRight(path[stretch*stretchLength+stretchLength/2].X)
		for board, worn := range after.worn[stretch] {
			if off := (float64(board) - track) / trackWidth; math.Abs(off) < 3 {
				after.worn[stretch][board] += (1 - worn) * float32(rate*math.Exp(-off*off/2))
			}
		}
	}
	return &after
}
