package lane

import (
	"math"

	"arcade/bowling"
)

const (
	// dryGrip is the sideways acceleration of a full hook on dry boards, in inches a
	// second squared.
	dryGrip = 54
	// mostTurn is the sideways speed that a full hook can gain before the ball rolls out.
	mostTurn = 70
	// stride is in inches. It divides the lane's length, and deckFront.
	stride = 8
	// A bumper gives back this share of a ball's sideways speed.
	bumperBounce = 0.6
	bumperReach  = HalfWidth - BallRadius/2
)

// course is a ball's run to the pins.
type course struct {
	// path has a point for each inch from the foul line to the pit, as if no pin stood.
	path []Point
	// entering is the velocity as the ball nears the pins, and rolling that at the head pin.
	entering, rolling Point
	bumpers           bool
}

// motion is a ball on its way, as if the lane were wide enough.
type motion struct {
	at Point
	// sideways is its speed to the right, and turnLeft how much more of that it can gain.
	sideways, turnLeft float64
}

func (t Throw) motion() motion {
	return motion{Point{t.From, -Length}, t.Slope * t.Speed, mostTurn * math.Abs(t.Hook)}
}

// advance rolls a ball on by a stride.
func (m *motion) advance(t Throw, o *Oil) {
	seconds := stride / t.Speed
	turn := min(dryGrip*math.Abs(t.Hook)*o.Friction(m.at)*seconds, m.turnLeft)
	m.turnLeft -= turn
	m.sideways += math.Copysign(turn, t.Hook)
	m.at = Point{m.at.X + m.sideways*seconds, m.at.Y + stride}
}

func (o *Oil) course(t Throw, bumpers bool) course {
	c, m := course{path: make([]Point, 0, Length+int(math.Ceil(DeckDepth))), bumpers: bumpers}, t.motion()
	for gutter := 0.0; m.at.Y < DeckDepth; {
		if bumpers && math.Abs(m.at.X) > bumperReach && m.at.X*m.sideways > 0 {
			m.at.X, m.sideways = math.Copysign(bumperReach, m.at.X), -bumperBounce*m.sideways
		}
		if gutter == 0 && offLane(m.at) && !bumpers {
			gutter = gutterBeside(m.at)
		}
		from, velocity := m.at, Point{m.sideways, t.Speed}
		m.advance(t, o)
		if gutter != 0 {
			from.X, m.at.X, velocity.X = gutter, gutter, 0
		}
		switch from.Y {
		case deckFront:
			c.entering = velocity
		case 0:
			c.rolling = velocity
		}
		for inch := 0.0; inch < stride && from.Y+inch < DeckDepth; inch++ {
			c.path = append(c.path, Point{from.X + (m.at.X-from.X)*inch/stride, from.Y + inch})
		}
	}
	return c
}

// arrival returns how far right of the head pin a ball passes, if the lane were wide enough.
func (o *Oil) arrival(t Throw) float64 {
	m := t.motion()
	for m.at.Y < 0 {
		m.advance(t, o)
	}
	return m.at.X
}

// Path is [Throw.Path] on this oil.
func (o *Oil) Path(throw Throw) []Point { return o.course(throw, false).path }

// Outcome is what a throw on oil came to.
type Outcome struct {
	Result
	// Path is as [Throw.Path] gives it.
	Path []Point
	// Angle is the degrees by which the ball was heading right at the head pin.
	Angle float64
}

// Roll sends a ball at some standing pins. Bumpers keep it out of the gutters.
func (o *Oil) Roll(standing bowling.Leave, throw Throw, bumpers bool) Outcome {
	c := o.course(throw, bumpers)
	return Outcome{c.roll(standing), c.path, math.Atan2(c.rolling.X, c.rolling.Y) * 180 / math.Pi}
}
