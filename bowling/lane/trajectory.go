package lane

import "math"

const (
	// dryGrip is the sideways acceleration of a full hook on dry boards, in inches a
	// second squared.
	dryGrip = 54
	// maxTurn is the sideways speed that a full hook can gain before the ball rolls out.
	maxTurn = 70
	// strideInches is how far the ball moves in one step of its run. It divides Length and
	// deckFront, so that a stride starts exactly at the deck's front and at the head pin.
	strideInches = 8
	// bumperBounce is the share of a ball's sideways speed that a bumper gives back.
	bumperBounce = 0.6
	// bumperReach is how far from the lane's middle the ball's centre is when it meets a bumper.
	bumperReach = HalfWidth - BallRadius/2
)

// trajectory is a ball's run down the lane, as if no pin stood.
type trajectory struct {
	// path has a point for each inch from the foul line to the pit.
	path []Point
	// entryVelocity is the ball's velocity at deckFront, and headPinVelocity is that at the head pin.
	entryVelocity, headPinVelocity Point
}

// rollingBall is a ball on its way down the lane. It takes no account of gutters or bumpers.
type rollingBall struct {
	position Point
	// sideways is the ball's speed to the right, and turnRemaining is how much more the hook can change it.
	sideways, turnRemaining float64
}

// start returns the ball at the foul line.
func (t Throw) start() rollingBall {
	return rollingBall{
		position:      Point{X: t.From, Y: -Length},
		sideways:      t.Slope * t.Speed,
		turnRemaining: maxTurn * math.Abs(t.Hook),
	}
}

// advance rolls the ball on by a stride.
func (b *rollingBall) advance(t Throw, o *Oil) {
	seconds := strideInches / t.Speed
	turn := min(dryGrip*math.Abs(t.Hook)*o.Friction(b.position)*seconds, b.turnRemaining)
	b.turnRemaining -= turn
	b.sideways += math.Copysign(turn, t.Hook)
	b.position.X += b.sideways * seconds
	b.position.Y += strideInches
}

// bounceOffBumper turns the ball back if it has reached a bumper and is still heading outward.
func (b *rollingBall) bounceOffBumper() {
	if math.Abs(b.position.X) > bumperReach && b.position.X*b.sideways > 0 {
		b.position.X = math.Copysign(bumperReach, b.position.X)
		b.sideways *= -bumperBounce
	}
}

// trajectory rolls a ball from the foul line to the pit.
func (o *Oil) trajectory(t Throw, bumpers bool) trajectory {
	run := trajectory{path: make([]Point, 0, Length+int(math.Ceil(DeckDepth)))}
	ball := t.start()
	inGutter := false
	for ball.position.Y < DeckDepth {
		if bumpers {
			ball.bounceOffBumper()
		} else if offLane(ball.position) {
			inGutter = true
		}
		from := ball.position
		velocity := Point{X: ball.sideways, Y: t.Speed}
		ball.advance(t, o)
		if inGutter {
			from.X = nearestGutterX(from)
			ball.position.X = from.X
			velocity.X = 0
		}
		switch from.Y {
		case deckFront:
			run.entryVelocity = velocity
		case 0:
			run.headPinVelocity = velocity
		}
		for inch := 0.0; inch < strideInches && from.Y+inch < DeckDepth; inch++ {
			x := from.X + (ball.position.X-from.X)*inch/strideInches
			run.path = append(run.path, Point{X: x, Y: from.Y + inch})
		}
	}
	return run
}

// arrivalX returns how far right of the head pin a ball would pass if the lane had no gutters.
func (o *Oil) arrivalX(t Throw) float64 {
	ball := t.start()
	for ball.position.Y < 0 {
		ball.advance(t, o)
	}
	return ball.position.X
}

// Path returns the ball's track from the foul line to the pit, an inch at a time,
// as if no pin stood. A ball that has dropped into a gutter stays there.
func (o *Oil) Path(throw Throw) []Point { return o.trajectory(throw, false).path }
