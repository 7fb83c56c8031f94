package lane

import "math"

// bounceOffWall bounces a pin off the wall on its side, with whichever end is nearer.
func (b *body) bounceOffWall() {
	outward := Point{X: math.Copysign(1, b.position.X)}
	arm := b.axis.times(math.Copysign(b.halfLength, b.axis.dot(outward))).plus(outward.times(b.radius))
	if closing := b.velocityAt(arm).dot(outward); closing > 0 && b.position.plus(arm).dot(outward) > WallOffset {
		b.addImpulse(arm, outward.times(-(1+wallBounce)*closing/b.inverseMassAt(arm, outward)))
	}
}

// applyImpulses topples a pin that is knocked hard enough, and the harder the faster.
func (b *body) applyImpulses() {
	if b.deltaVelocity == (Point{}) {
		return
	}
	b.velocity, b.spin = b.velocity.plus(b.deltaVelocity), b.spin+b.deltaSpin
	b.deltaVelocity, b.deltaSpin = Point{}, 0
	speed := b.velocity.length()
	if b.upright() && speed < toppleSpeed {
		return
	}
	if b.upright() {
		b.axis = b.velocity.times(1 / speed)
	}
	b.fallRate = max(b.fallRate, 1/slowestFall+speed/fallSpeed)
}

func (b *body) fall() {
	if b.upright() && offLane(b.position) {
		b.fallRate = 1 / slowestFall
	}
	if b.upright() {
		return
	}
	if b.tilt < 1 {
		before := b.inertia()
		b.tilt = min(b.tilt+b.fallRate*stepSeconds, 1)
		b.halfLength, b.radius = lyingHalfLength*b.tilt, pinRadius+(lyingRadius-pinRadius)*b.tilt
		b.spin *= before / b.inertia()
	}
	if b.spin != 0 {
		axis := b.axis.plus(b.axis.perpendicular().times(b.spin * stepSeconds))
		b.axis, b.spin = axis.times(1/axis.length()), b.spin*(1-spinDrag*stepSeconds)
	}
}

func (b *body) slide() {
	if b.still() {
		return
	}
	drag := float64(deckDrag)
	if offLane(b.position) {
		drag = gutterDrag
	}
	b.velocity = b.velocity.times(max(1-drag*stepSeconds/b.velocity.length(), 0))
	if b.still() {
		b.spin = 0
	}
	b.position = b.position.plus(b.velocity.times(stepSeconds))
	b.gone = b.position.Y > DeckDepth
}
