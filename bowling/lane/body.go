package lane

import "math"

// body is the ball or a pin, seen from above: a segment with a thickness. The ball
// and an upright pin have no length, and a pin grows longer as it falls.
type body struct {
	position, velocity Point
	// axis is the segment's direction, and spin turns it in radians a second.
	axis               Point
	spin               float64
	radius, halfLength float64
	mass               float64
	// tilt is from 0 to 1, and grows at fallRate once a pin has lost its balance.
	tilt, fallRate float64
	gone           bool

	// A step's impulses are all worked out before any is applied, so that the order
	// of the pins favours neither side.
	deltaVelocity Point
	deltaSpin     float64
}

func (b *body) upright() bool { return b.fallRate == 0 }

func (b *body) still() bool { return b.velocity == Point{} }

// inertia is about the vertical: that of a disc, plus a rod's for the length.
func (b *body) inertia() float64 {
	return b.mass * (b.radius*b.radius/2 + rodInertia*b.halfLength*b.halfLength)
}

// velocityAt returns the velocity of the point at an arm from the middle.
func (b *body) velocityAt(arm Point) Point { return b.velocity.plus(arm.perpendicular().times(b.spin)) }

// inverseMassAt returns how much a unit impulse at an arm changes the velocity there.
func (b *body) inverseMassAt(arm, direction Point) float64 {
	lever := arm.cross(direction)
	return 1/b.mass + lever*lever/b.inertia()
}

func (b *body) addImpulse(arm, impulse Point) {
	b.deltaVelocity = b.deltaVelocity.plus(impulse.times(1 / b.mass))
	b.deltaSpin += arm.cross(impulse) / b.inertia()
}

// nearestPoint returns the point of the segment that is nearest to another point.
func (b *body) nearestPoint(p Point) Point {
	along := min(max(p.minus(b.position).dot(b.axis), -b.halfLength), b.halfLength)
	return b.position.plus(b.axis.times(along))
}

// nearestPoints is exact if either body has no length. For two rods it closes in
// from both at once, so that neither is favoured.
func nearestPoints(a, b *body) (onA, onB Point) {
	if a.halfLength == 0 || b.halfLength == 0 {
		return a.nearestPoint(b.position), b.nearestPoint(a.position)
	}
	onA, onB = a.position, b.position
	for range 3 {
		between := onA.plus(onB).times(0.5)
		onA, onB = a.nearestPoint(between), b.nearestPoint(between)
	}
	return onA, onB
}

// collide bounces two bodies off each other, and reports whether they met.
func collide(a, b *body, bounce float64) bool {
	apart, reach := b.position.minus(a.position), a.radius+a.halfLength+b.radius+b.halfLength
	if apart.dot(apart) > reach*reach {
		return false
	}
	onA, onB := nearestPoints(a, b)
	gap := onB.minus(onA)
	distance := gap.length()
	if distance >= a.radius+b.radius || distance == 0 {
		return false
	}
	normal := gap.times(1 / distance)
	armA, armB := onA.minus(a.position).plus(normal.times(a.radius)), onB.minus(b.position).minus(normal.times(b.radius))
	closing := a.velocityAt(armA).minus(b.velocityAt(armB))
	if closing.dot(normal) <= 0 {
		return false
	}
	pressure := (1 + bounce) * closing.dot(normal) / (a.inverseMassAt(armA, normal) + b.inverseMassAt(armB, normal))
	tangent := normal.perpendicular()
	rub := closing.dot(tangent) / (a.inverseMassAt(armA, tangent) + b.inverseMassAt(armB, tangent))
	rub = math.Copysign(min(math.Abs(rub), contactFriction*pressure), rub)
	impulse := normal.times(pressure).plus(tangent.times(rub))
	a.addImpulse(armA, impulse.times(-1))
	b.addImpulse(armB, impulse)
	return true
}
