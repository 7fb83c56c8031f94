package lane

import "math"

// body is the ball or a pin, seen from above: a segment with a thickness. The ball
// and an upright pin have no length, and a pin grows longer as it falls.
type body struct {
	at, velocity Point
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
	kick  Point
	twist float64
}

func (b *body) upright() bool { return b.fallRate == 0 }

func (b *body) still() bool { return b.velocity == Point{} }

// inertia is about the vertical: that of a disc, plus a rod's for the length.
func (b *body) inertia() float64 {
	return b.mass * (b.radius*b.radius/2 + rodInertia*b.halfLength*b.halfLength)
}

// velocityOf returns the velocity of the point at an arm from the middle.
func (b *body) velocityOf(arm Point) Point { return b.velocity.plus(arm.left().times(b.spin)) }

// yielding returns how much a unit impulse at an arm changes the velocity there.
func (b *body) yielding(arm, direction Point) float64 {
	lever := arm.cross(direction)
	return 1/b.mass + lever*lever/b.inertia()
}

func (b *body) push(arm, impulse Point) {
	b.kick = b.kick.plus(impulse.times(1 / b.mass))
	b.twist += arm.cross(impulse) / b.inertia()
}

// nearest returns the point of the segment that is nearest to another point.
func (b *body) nearest(p Point) Point {
	along := min(max(p.minus(b.at).dot(b.axis), -b.halfLength), b.halfLength)
	return b.at.plus(b.axis.times(along))
}

// nearestPoints is exact if either body has no length. For two rods it closes in
// from both at once, so that neither is favoured.
func nearestPoints(a, b *body) (onA, onB Point) {
	if a.halfLength == 0 || b.halfLength == 0 {
		return a.nearest(b.at), b.nearest(a.at)
	}
	onA, onB = a.at, b.at
	for range 3 {
		between := onA.plus(onB).times(0.5)
		onA, onB = a.nearest(between), b.nearest(between)
	}
	return onA, onB
}

// collide bounces two bodies off each other, and reports whether they met.
func collide(a, b *body, bounce float64) bool {
	apart, reach := b.at.minus(a.at), a.radius+a.halfLength+b.radius+b.halfLength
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
	armA, armB := onA.minus(a.at).plus(normal.times(a.radius)), onB.minus(b.at).minus(normal.times(b.radius))
	closing := a.velocityOf(armA).minus(b.velocityOf(armB))
	if closing.dot(normal) <= 0 {
		return false
	}
	pressure := (1 + bounce) * closing.dot(normal) / (a.yielding(armA, normal) + b.yielding(armB, normal))
	tangent := normal.left()
	rub := closing.dot(tangent) / (a.yielding(armA, tangent) + b.yielding(armB, tangent))
	rub = math.Copysign(min(math.Abs(rub), friction*pressure), rub)
	impulse := normal.times(pressure).plus(tangent.times(rub))
	a.push(armA, impulse.times(-1))
	b.push(armB, impulse)
	return true
}
