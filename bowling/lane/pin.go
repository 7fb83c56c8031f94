package lane

import "math"

// bounceOffWall bounces a pin off the side wall, if the pin's nearer end has reached the wall.
func (b *body) bounceOffWall() {
	outward := Point{X: math.Copysign(1, b.position.X)}
	nearerEnd := b.axis.times(math.Copysign(b.halfLength, b.axis.dot(outward)))
	arm := nearerEnd.plus(outward.times(b.radius))
	closing := b.velocityAt(arm).dot(outward)
	if closing > 0 && b.position.plus(arm).dot(outward) > WallOffset {
		impulse := -(1 + wallBounce) * closing / b.inverseMassAt(arm, outward)
		b.addImpulse(arm, outward.times(impulse))
	}
}

// applyImpulses changes a pin's velocity and spin by the impulses of this step. A pin that
// is knocked hard enough topples, and a harder knock makes it fall faster.
func (b *body) applyImpulses() {
	if b.deltaVelocity == (Point{}) {
		return
	}
	b.velocity = b.velocity.plus(b.deltaVelocity)
	b.spin += b.deltaSpin
	b.clearImpulses()
	speed := b.velocity.length()
	if b.upright() {
		if speed < toppleSpeed {
			return
		}
		b.axis = b.velocity.times(1 / speed)
	}
	b.fallRate = max(b.fallRate, 1/slowestFall+speed/fallSpeed)
}

// fall tilts and spins a toppled pin by one step. A pin that slides into a gutter topples too.
func (b *body) fall() {
	if b.upright() && offLane(b.position) {
		b.fallRate = 1 / slowestFall
	}
	if b.upright() {
		return
	}
	if b.tilt < 1 {
		inertiaBefore := b.inertia()
		b.tilt = min(b.tilt+b.fallRate*stepSeconds, 1)
		b.halfLength = lyingHalfLength * b.tilt
		b.radius = pinRadius + (lyingRadius-pinRadius)*b.tilt
		b.spin *= inertiaBefore / b.inertia() // Angular momentum is conserved.
	}
	if b.spin != 0 {
		axis := b.axis.plus(b.axis.perpendicular().times(b.spin * stepSeconds))
		b.axis = axis.times(1 / axis.length())
		b.spin *= 1 - spinDrag*stepSeconds
	}
}

// slide slows a pin and moves it by one step.
func (b *body) slide() {
	if b.still() {
		return
	}
	drag := float64(deckDrag)
	if offLane(b.position) {
		drag = gutterDrag
	}
	speedKept := max(1-drag*stepSeconds/b.velocity.length(), 0)
	b.velocity = b.velocity.times(speedKept)
	if b.still() {
		b.spin = 0
	}
	b.position = b.position.plus(b.velocity.times(stepSeconds))
	b.gone = b.position.Y > DeckDepth
}
