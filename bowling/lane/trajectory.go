package lane

import (
	"math"
)

const (
	// dryGrip is the sideways acceleration of a full hook on dry boards, in inches a
	// second squared.
	dryGrip = 54
	// maxTurn is the sideways speed that a full hook can gain before the ball rolls out.
	maxTurn = 70
	// strideInches is in inches. It divides the lane's length, and deckFront.
	strideInches = 8
	// A bumper gives back this share of a ball's sideways speed.
	bumperBounce = 0.6
	bumperReach  = HalfWidth - BallRadius/2
)

// trajectory is a ball's run to the pins.
type trajectory struct {
	// path has a point for each inch from the foul line to the pit, as if no pin stood.
	path []Point
	// entryVelocity is the velocity as the ball nears the pins, and rolling that at the head pin.
	entryVelocity, headPinVelocity Point
	bumpers                        bool
}

// rollingBall is a ball on its way, as if the lane were wide enough.
type rollingBall struct {
	position Point
	// sideways is its speed to the right, and turnRemaining how much more of that it can gain.
	sideways, turnRemaining float64
}

func (t Throw) start() rollingBall {
	return rollingBall{Point{t.From, -Length}, t.Slope * t.Speed, maxTurn * math.Abs(t.Hook)}
}

// advance rolls a ball on by a stride.
func (m *rollingBall) advance(t Throw, o *Oil) {
	seconds := strideInches / t.Speed
	turn := min(dryGrip*math.Abs(t.Hook)*o.Friction(m.position)*seconds, m.turnRemaining)
	m.turnRemaining -= turn
	m.sideways += math.Copysign(turn, t.Hook)
	m.position = Point{m.position.X + m.sideways*seconds, m.position.Y + strideInches}
}

func (o *Oil) trajectory(t Throw, bumpers bool) trajectory {
	c, m := trajectory{path: make([]Point, 0, Length+int(math.Ceil(DeckDepth))), bumpers: bumpers}, t.start()
	for gutter := 0.0; m.position.Y < DeckDepth; {
		if bumpers && math.Abs(m.position.X) > bumperReach && m.position.X*m.sideways > 0 {
			m.position.X, m.sideways = math.Copysign(bumperReach, m.position.X), -bumperBounce*m.sideways
		}
		if gutter == 0 && offLane(m.position) && !bumpers {
			gutter = nearestGutterX(m.position)
		}
		from, velocity := m.position, Point{m.sideways, t.Speed}
		m.advance(t, o)
		if gutter != 0 {
			from.X, m.position.X, velocity.X = gutter, gutter, 0
		}
		switch from.Y {
		case deckFront:
			c.entryVelocity = velocity
		case 0:
			c.headPinVelocity = velocity
		}
		for inch := 0.0; inch < strideInches && from.Y+inch < DeckDepth; inch++ {
			c.path = append(c.path, Point{from.X + (m.position.X-from.X)*inch/strideInches, from.Y + inch})
		}
	}
	return c
}

// arrivalX returns how far right of the head pin a ball passes, if the lane were wide enough.
func (o *Oil) arrivalX(t Throw) float64 {
	m := t.start()
	for m.position.Y < 0 {
		m.advance(t, o)
	}
	return m.position.X
}

// Path returns the ball's track from the foul line to the pit, an inch at a time,
// as if no pin stood. A ball that has dropped into a gutter stays there.
func (o *Oil) Path(throw Throw) []Point { return o.trajectory(throw, false).path }
