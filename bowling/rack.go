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
	switch {
	case r.Fresh:
		return Ball{Pins: AllPins}, nil
	case r.Standing == AllPins:
		return Ball{}, ErrStrikeOnSecondBall
	default:
		return Ball{}, TooManyPinsError{Standing: r.Standing}
	}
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
	switch {
	case b.Pins < 0 || b.Pins > AllPins:
		return ErrPinCount
	case b.Pins > r.Standing:
		return TooManyPinsError{Standing: r.Standing}
	case b.Foul && b.Pins > 0:
		return ErrFoulWithPins
	case b.Left.Count() > r.Standing:
		return TooManyPinsError{Standing: r.Standing}
	case b.Left != 0 && !r.canLeave(b):
		return ErrLeave
	case b.Split && !r.canSplit(b):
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
