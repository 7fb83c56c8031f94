package lane

import "math"

const (
	// mediumSpeed is 17 miles an hour, in inches a second.
	mediumSpeed = 17 * 17.6
	// oilLength is how far the ball skids before the dry boards let it hook.
	oilLength = 38 * 12
	// grip is the sideways acceleration of a full hook, in inches a second squared.
	grip = 52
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

// drySeconds returns how long the ball has been off the oil at some depth.
func (t Throw) drySeconds(y float64) float64 { return max(Length+y-oilLength, 0) / t.Speed }

// at returns where the ball passes a depth, if the lane were wide enough.
func (t Throw) at(y float64) Point {
	dry := t.drySeconds(y)
	return Point{t.From + t.Slope*(Length+y) + t.Hook*grip*dry*dry/2, y}
}

func (t Throw) velocityAt(y float64) Point {
	return Point{t.Slope*t.Speed + t.Hook*grip*t.drySeconds(y), t.Speed}
}

// aimedAt returns the throw turned so that it passes through a point.
func (t Throw) aimedAt(target Point) Throw {
	t.Slope += (target.X - t.at(target.Y).X) / (Length + target.Y)
	return t
}

// EntryAngle returns the degrees by which the ball is heading right at the head pin.
func (t Throw) EntryAngle() float64 {
	velocity := t.velocityAt(0)
	return math.Atan2(velocity.X, velocity.Y) * 180 / math.Pi
}

// Path returns the ball's track from the foul line to the pit, an inch at a time,
// as if no pin stood. A ball that has dropped into a gutter stays there.
func (t Throw) Path() []Point {
	path := make([]Point, 0, Length+int(math.Ceil(DeckDepth)))
	for y := float64(-Length); y < DeckDepth; y++ {
		p := t.at(y)
		if n := len(path); n > 0 && offLane(path[n-1]) {
			p.X = path[n-1].X
		}
		if offLane(p) {
			p.X = nearestGutterX(p)
		}
		path = append(path, p)
	}
	return path
}
