package lane

import "arcade/bowling"

// deck simulates the ball and the pins on the pin deck, one step of stepSeconds at a time.
type deck struct {
	ball body
	// rollingVelocity is the velocity that the ball's own rotation drives it back to after a deflection.
	rollingVelocity Point
	pins            [bowling.AllPins]body
	// struck is set once the ball has touched a pin, and guttered once the ball is off the lane.
	struck, guttered bool
	bumpers          bool
}

func newDeck(standing bowling.Leave) *deck {
	d := &deck{ball: body{radius: BallRadius, mass: ballMass}}
	for i := range d.pins {
		pin := bowling.Pin(i + 1)
		d.pins[i] = body{
			position: Spot(pin),
			axis:     Point{Y: 1},
			radius:   pinRadius,
			mass:     pinMass,
			gone:     !standing.Has(pin),
		}
	}
	return d
}

// step works out every collision, and then moves the ball and the pins.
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
	b.velocity = b.velocity.plus(b.deltaVelocity)
	b.clearImpulses()
	if slip := d.rollingVelocity.minus(b.velocity); slip != (Point{}) && !d.guttered {
		recovered := min(ballDrive*stepSeconds/slip.length(), 1)
		b.velocity = b.velocity.plus(slip.times(recovered))
	}
	if d.bumpers {
		b.position.X = clamp(b.position.X, -bumperReach, bumperReach)
	}
	d.guttered = offLane(b.position)
	if d.guttered {
		b.position.X = nearestGutterX(b.position)
		b.velocity.X = 0
	}
	b.position = b.position.plus(b.velocity.times(stepSeconds))
	b.gone = b.position.Y > DeckDepth+3*BallRadius
}

// moving reports whether the ball has yet to reach the pit, or a pin is still sliding or falling.
func (d *deck) moving() bool {
	for i := range d.pins {
		if pin := &d.pins[i]; !pin.gone && (!pin.still() || pin.falling()) {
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
