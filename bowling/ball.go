package bowling

import "cmp"

// Pins is a number of pins.
type Pins int

// AllPins is the number of pins in a full rack.
const AllPins Pins = 10

// Score is a number of points.
type Score int

// PerfectScore is the highest score of a game.
const PerfectScore Score = 300

func (s Score) possible() bool { return s >= 0 && s <= PerfectScore }

// Ball is one delivery.
type Ball struct {
	// Pins is how many pins count as knocked down: none on a foul.
	Pins Pins
	// Foul is set when the bowler crossed the foul line.
	Foul bool
	// Split is set on a ball that left a split. Given Left, the game works it out.
	Split bool
	// Left is the pins left standing, if they were noted.
	Left Leave
}

// Rack is what a bowler faces.
type Rack struct {
	Standing Pins
	// Fresh is set until a ball has been thrown at these pins. Ten pins after a
	// miss are not fresh: clearing them is a spare.
	Fresh bool
	// Pins is which pins stand, or none if only their number is known.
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

func (r Rack) check(b Ball) error {
	switch {
	case b.Pins < 0 || b.Pins > AllPins:
		return ErrPinCount
	case b.Pins > r.Standing:
		return TooManyPinsError{Standing: r.Standing}
	case b.Foul && b.Pins > 0:
		return ErrFoulWithPins
	case b.Left != 0 && b.Left.Count() > r.Standing:
		return TooManyPinsError{Standing: r.Standing}
	case b.Left != 0 && (b.Left.Count() != r.Standing-b.Pins || b.Left&^cmp.Or(r.Pins, FullRack) != 0):
		return ErrLeave
	case b.Split && !r.canSplit(b):
		return ErrNotASplit
	}
	return nil
}

// canSplit reports whether the ball could have taken the head pin and left two.
func (r Rack) canSplit(b Ball) bool { return r.Fresh && b.Pins >= 1 && b.Pins <= AllPins-2 }

// Delivery is a ball together with the rack it was thrown at.
type Delivery struct {
	Ball
	Rack Rack
}

// Strike reports whether the ball cleared a fresh rack.
func (d Delivery) Strike() bool { return d.Rack.Fresh && d.Pins == AllPins }

// Spare reports whether the ball cleared what an earlier ball left.
func (d Delivery) Spare() bool { return !d.Rack.Fresh && d.Pins == d.Rack.Standing }

// Mark returns the ball as a scoresheet shows it: X, /, -, F or a digit, and ? for
// one that could not be thrown.
func (d Delivery) Mark() string {
	switch {
	case d.Foul:
		return "F"
	case d.Strike():
		return "X"
	case d.Spare():
		return "/"
	case d.Pins < 0 || d.Pins >= AllPins:
		return "?"
	default:
		return "-123456789"[d.Pins : d.Pins+1]
	}
}
