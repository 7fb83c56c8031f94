package lane

import "math"

// hitWall bounces a pin off the wall on its side, with whichever end is nearer.
func (b *body) hitWall() {
	outward := Point{X: math.Copysign(1, b.at.X)}
	arm := b.axis.times(math.Copysign(b.halfLength, b.axis.dot(outward))).plus(outward.times(b.radius))
	if closing := b.velocityOf(arm).dot(outward); closing > 0 && b.at.plus(arm).dot(outward) > WallOffset {
		b.push(arm, outward.times(-(1+wallBounce)*closing/b.yielding(arm, outward)))
	}
}

// takeImpulses topples a pin that is knocked hard enough, and the harder the faster.
func (b *body) takeImpulses() {
	if b.kick == (Point{}) {
		return
	}
	b.velocity, b.spin = b.velocity.plus(b.kick), b.spin+b.twist
	b.kick, b.twist = Point{}, 0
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
	if b.upright() && offLane(b.at) {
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
		axis := b.axis.plus(b.axis.left().times(b.spin * stepSeconds))
		b.axis, b.spin = axis.times(1/axis.length()), b.spin*(1-spinDrag*stepSeconds)
	}
}

func (b *body) slide() {
	if b.still() {
		return
	}
	drag := float64(deckDrag)
	if offLane(b.at) {
		drag = gutterDrag
	}
	b.velocity = b.velocity.times(max(1-drag*stepSeconds/b.velocity.length(), 0))
	if b.still() {
		b.spin = 0
	}
	b.at = b.at.plus(b.velocity.times(stepSeconds))
	b.gone = b.at.Y > DeckDepth
}
