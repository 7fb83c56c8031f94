package lane

import "math"

// body is the ball or a pin, seen from above: a line segment with a thickness. The ball
// and an upright pin have no length, and a pin grows longer as it falls.
type body struct {
	position, velocity Point
	// axis is the segment's direction, and spin turns the axis in radians a second.
	axis               Point
	spin               float64
	radius, halfLength float64
	mass               float64
	// tilt is from 0 to 1, and grows by fallRate a second once a pin has lost its balance.
	tilt, fallRate float64
	// gone is set on a body that is in the pit, and on a pin that was not in the rack.
	gone bool

	// deltaVelocity and deltaSpin add up a step's impulses. All of them are worked out
	// before any is applied, so that the order of the pins favours neither side.
	deltaVelocity Point
	deltaSpin     float64
}

func (b *body) upright() bool { return b.fallRate == 0 }

func (b *body) falling() bool { return !b.upright() && b.tilt < 1 }

func (b *body) still() bool { return b.velocity == Point{} }

// inertia returns the moment of inertia about the vertical: a disc's, plus a rod's for the length.
func (b *body) inertia() float64 {
	return b.mass * (b.radius*b.radius/2 + rodInertia*b.halfLength*b.halfLength)
}

// velocityAt returns the velocity of a point on the body. Here and below, an arm is
// the offset of such a point from the body's middle.
func (b *body) velocityAt(arm Point) Point {
	return b.velocity.plus(arm.perpendicular().times(b.spin))
}

// inverseMassAt returns how much a unit impulse at an arm changes the velocity there,
// in the direction of the impulse.
func (b *body) inverseMassAt(arm, direction Point) float64 {
	lever := arm.cross(direction)
	return 1/b.mass + lever*lever/b.inertia()
}

// addImpulse records an impulse at an arm, to be applied at the end of the step.
func (b *body) addImpulse(arm, impulse Point) {
	b.deltaVelocity = b.deltaVelocity.plus(impulse.times(1 / b.mass))
	b.deltaSpin += arm.cross(impulse) / b.inertia()
}

func (b *body) clearImpulses() {
	b.deltaVelocity = Point{}
	b.deltaSpin = 0
}

// nearestPoint returns the point of the body's segment that is nearest to p.
func (b *body) nearestPoint(p Point) Point {
	// Calling clamp here would stop this method from being inlined in nearestPoints.
	along := min(max(p.minus(b.position).dot(b.axis), -b.halfLength), b.halfLength)
	return b.position.plus(b.axis.times(along))
}

// nearestPoints returns the point of each body's segment that is nearest to the other.
// The answer is exact if either body has no length. For two rods it is approached from
// both at once, so that neither is favoured.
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

// collide gives two bodies the impulses of a bounce, if they overlap and are closing
// on each other. It reports whether they collided.
func collide(a, b *body, bounce float64) bool {
	apart := b.position.minus(a.position)
	reach := a.radius + a.halfLength + b.radius + b.halfLength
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
	armA := onA.minus(a.position).plus(normal.times(a.radius))
	armB := onB.minus(b.position).minus(normal.times(b.radius))
	closing := a.velocityAt(armA).minus(b.velocityAt(armB))
	if closing.dot(normal) <= 0 {
		return false
	}
	normalInverseMass := a.inverseMassAt(armA, normal) + b.inverseMassAt(armB, normal)
	normalImpulse := (1 + bounce) * closing.dot(normal) / normalInverseMass

	// Friction stops the surfaces from sliding over each other, up to a share of the normal impulse.
	tangent := normal.perpendicular()
	tangentInverseMass := a.inverseMassAt(armA, tangent) + b.inverseMassAt(armB, tangent)
	stoppingImpulse := closing.dot(tangent) / tangentInverseMass
	tangentImpulse := math.Copysign(min(math.Abs(stoppingImpulse), contactFriction*normalImpulse), stoppingImpulse)

	impulse := normal.times(normalImpulse).plus(tangent.times(tangentImpulse))
	a.addImpulse(armA, impulse.times(-1))
	b.addImpulse(armB, impulse)
	return true
}
