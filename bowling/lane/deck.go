package lane

import "arcade/bowling"

// deck is the ball among the pins.
type deck struct {
	ball body
	// rollingVelocity is the velocity that the ball's own turning drives it back to.
	rollingVelocity Point
	pins            [bowling.AllPins]body
	// struck is set once the ball has touched a pin, and guttered once it is off the lane.
	struck, guttered bool
	bumpers          bool
}

func newDeck(standing bowling.Leave) *deck {
	d := &deck{ball: body{radius: BallRadius, mass: ballMass}}
	for i := range d.pins {
		pin := bowling.Pin(i + 1)
		d.pins[i] = body{position: Spot(pin), axis: Point{Y: 1}, radius: pinRadius, mass: pinMass, gone: !standing.Has(pin)}
	}
	return d
}

func (d *deck) step() {
	for i := range d.pins {
		pin := &d.pins[i]
		if pin.gone {
			continue
		}
		if !d.ball.gone && !d.guttered && collide(&d.ball, pin, ballBounce) {
			d.struck = true
		}
		for j := range d.pins[:i] {
			if other := &d.pins[j]; !other.gone && (!pin.still() || !other.still()) {
				collide(pin, other, pinBounce)
			}
		}
		pin.bounceOffWall()
	}
	d.moveBall()
	for i := range d.pins {
		if pin := &d.pins[i]; !pin.gone {
			pin.applyImpulses()
			pin.fall()
			pin.slide()
		}
	}
}

func (d *deck) moveBall() {
	b := &d.ball
	if b.gone {
		return
	}
	b.velocity, b.deltaVelocity, b.deltaSpin = b.velocity.plus(b.deltaVelocity), Point{}, 0
	if slip := d.rollingVelocity.minus(b.velocity); slip != (Point{}) && !d.guttered {
		b.velocity = b.velocity.plus(slip.times(min(ballDrive*stepSeconds/slip.length(), 1)))
	}
	if d.bumpers {
		b.position.X = min(max(b.position.X, -bumperReach), bumperReach)
	}
	d.guttered = offLane(b.position)
	if d.guttered {
		b.position.X, b.velocity.X = nearestGutterX(b.position), 0
	}
	b.position = b.position.plus(b.velocity.times(stepSeconds))
	b.gone = b.position.Y > DeckDepth+3*BallRadius
}

func (d *deck) moving() bool {
	for i := range d.pins {
		if pin := &d.pins[i]; !pin.gone && (!pin.still() || !pin.upright() && pin.tilt < 1) {
			return true
		}
	}
	return !d.ball.gone
}

func (d *deck) standing() (left bowling.Leave) {
	for i := range d.pins {
		if pin := &d.pins[i]; !pin.gone && pin.upright() {
			left |= bowling.LeaveOf(bowling.Pin(i + 1))
		}
	}
	return left
}

func (d *deck) frame() Frame {
	frame := Frame{Ball: d.ball.position}
	for i := range d.pins {
		pin := &d.pins[i]
		frame.Pins[i] = Pose{At: pin.position, Toward: pin.axis, Tilt: pin.tilt, Gone: pin.gone}
	}
	return frame
}
