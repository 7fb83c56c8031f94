package lane

import "math"

// OilLength is how far past the foul line the patterns reach, in inches.
const OilLength = 40 * 12

// Wear is recorded for each board in segments of segmentLength inches.
const (
	segmentLength = 24
	segments      = OilLength / segmentLength
)

// Each friction is a share of that of dry boards. The values are fitted: see docs/physics.md.
const (
	// House has floodedFriction within floodedHalfWidth inches of the middle. From there its
	// friction rises to edgeFriction over taperWidth inches.
	floodedFriction  = 0.02
	edgeFriction     = 0.42
	floodedHalfWidth = 2
	taperWidth       = 16
	sportFriction    = 0.07

	// Friction rises by houseWear or sportWear where the oil is worn right through. House
	// has more oil to lose, and so changes less.
	houseWear = 0.115
	sportWear = 0.29
	// wearRate is the share of the remaining oil that one fully hooking ball takes up.
	wearRate = 0.032
	// trackWidth is the standard deviation of the wear around a ball's path, in boards. The
	// wear is spread because a ball's track flares, and is never twice the same.
	trackWidth = 2.2
)

// Oil is the state of a lane's oil: a pattern, and what balls have worn off it. The zero
// value is a fresh House pattern.
type Oil struct {
	Pattern Pattern
	// worn is the share of the oil that has gone, by segment and by board from the right.
	worn [segments][Boards]float32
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
	outward := clamp((math.Abs(at.X)-floodedHalfWidth)/taperWidth, 0, 1)
	return floodedFriction + (edgeFriction-floodedFriction)*outward + houseWear*o.wearAt(at)
}

// wearAt returns the share of the oil at a place that balls have taken up, interpolated
// between the two nearest boards.
func (o *Oil) wearAt(at Point) float64 {
	segment := math.Floor((at.Y + Length) / segmentLength)
	recorded := segment >= 0 && segment < segments && math.Abs(at.X) < HalfWidth-boardWidth/2
	if !recorded {
		return 0
	}
	board, fraction := math.Modf(boardsFromRight(at.X))
	row := &o.worn[int(segment)]
	right, left := float64(row[int(board)]), float64(row[int(board)+1])
	return right*(1-fraction) + left*fraction
}

// boardsFromRight converts inches right of the lane's middle to boards left of the middle of board 1.
func boardsFromRight(x float64) float64 { return float64(middleBoard-1) - x/boardWidth }

// After returns the oil as it is once a ball has rolled over it, and leaves o unchanged.
// A hooking ball flares, which keeps fresh parts of its cover on the lane, so it takes
// up five times the oil that a straight ball does.
func (o *Oil) After(throw Throw) *Oil {
	const straightShare = 0.2
	flare := min(2*math.Abs(throw.Hook), 1)
	rate := wearRate * (straightShare + (1-straightShare)*flare)
	path := o.Path(throw)
	after := *o
	for segment := range after.worn {
		track := boardsFromRight(path[segment*segmentLength+segmentLength/2].X)
		for board, worn := range after.worn[segment] {
			// The wear is a bell curve around the track, cut off at three standard deviations.
			deviations := (float64(board) - track) / trackWidth
			if math.Abs(deviations) < 3 {
				taken := rate * math.Exp(-deviations*deviations/2)
				after.worn[segment][board] += (1 - worn) * float32(taken)
			}
		}
	}
	return &after
}
