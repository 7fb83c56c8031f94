package bowling

import "cmp"

// Rack is the pins that a bowler faces.
type Rack struct {
	Standing Pins
	// Fresh is set until a ball has been thrown at these pins. Ten pins after a
	// miss are not fresh: clearing them is a spare.
	Fresh bool
	// Pins is which pins stand. It is empty if only their number is known.
	Pins Leave
}

// Strike returns the ball that "X" stands for on this rack.
func (r Rack) Strike() (Ball, error) {
	if r.Fresh {
		return Ball{Pins: AllPins}, nil
	}
	if r.Standing == AllPins {
		return Ball{}, ErrStrikeOnSecondBall
	}
	return Ball{}, TooManyPinsError{Standing: r.Standing}
}

// Spare returns the ball that "/" stands for on this rack.
func (r Rack) Spare() (Ball, error) {
	if r.Fresh {
		return Ball{}, ErrSpareOnFirstBall
	}
	return Ball{Pins: r.Standing}, nil
}

// Leaving returns the ball that leaves these pins standing.
func (r Rack) Leaving(left Leave) (Ball, error) {
	ball := Ball{Pins: max(r.Standing-left.Count(), 0), Left: left}
	return ball, r.check(ball)
}

// check returns the reason why a ball cannot have been thrown at this rack, or nil.
func (r Rack) check(b Ball) error {
	if b.Pins < 0 || b.Pins > AllPins {
		return ErrPinCount
	}
	if b.Pins > r.Standing {
		return TooManyPinsError{Standing: r.Standing}
	}
	if b.Foul && b.Pins > 0 {
		return ErrFoulWithPins
	}
	if b.Left.Count() > r.Standing {
		return TooManyPinsError{Standing: r.Standing}
	}
	if b.Left != 0 && !r.canLeave(b) {
		return ErrLeave
	}
	if b.Split && !r.canSplit(b) {
		return ErrNotASplit
	}
	return nil
}

// canLeave reports whether the pins that a ball left agree with its count, and were all
// standing before it.
func (r Rack) canLeave(b Ball) bool {
	standing := cmp.Or(r.Pins, FullRack)
	return b.Left.Count() == r.Standing-b.Pins && b.Left&^standing == 0
}

// canSplit reports whether the ball could have taken the head pin and left two.
func (r Rack) canSplit(b Ball) bool { return r.Fresh && b.Pins >= 1 && b.Pins <= AllPins-2 }
