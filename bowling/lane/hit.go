package lane

import "math"

// pocketOffset is how far outside the head pin a ball strikes best, in inches.
const pocketOffset = 2.6 * boardWidth

// Hit is how a ball met a full rack.
type Hit uint8

// The hits, from the outside in. A ball that is Wide or Across misses the head pin.
const (
	Wide Hit = iota
	Light
	Pocket
	High
	Crossed
	Across
)

// PocketBoards returns the two boards on which this shot's ball meets a full rack in the pocket.
func (s Shot) PocketBoards() (low, high Board) {
	const inner, outer = 2, 3 // Boards outside the head pin's.
	if s.outsideSign() > 0 {
		return middleBoard - outer, middleBoard - inner
	}
	return middleBoard + inner, middleBoard + outer
}

// HitAt returns the hit of this shot's ball if it passes x inches right of the head pin.
func (s Shot) HitAt(x float64) Hit {
	// These are in inches outside the head pin.
	const (
		reach     = BallRadius + pinRadius
		crossover = -1.4 * boardWidth
	)
	outside := s.outsideSign() * x
	low, high := s.PocketBoards()
	switch board := BoardAt(x); {
	case board >= low && board <= high:
		return Pocket
	case outside < -reach:
		return Across
	case outside < crossover:
		return Crossed
	case outside < pocketOffset:
		return High
	case outside < reach:
		return Light
	default:
		return Wide
	}
}

// HitOf returns how a shot that is thrown without error meets the rack on this oil, with its wear.
func (o *Oil) HitOf(s Shot) Hit { return s.HitAt(o.arrivalX(s.Perfect(o.Pattern))) }

// Correction returns the boards by which a shot's Aim should change for the ball to find
// the pocket on this oil, with its wear. Boards count from the right.
func (o *Oil) Correction(s Shot) Board {
	// missWith returns how far right of the pocket the ball passes after a change of aim.
	missWith := func(change Board) float64 {
		moved := s
		moved.Aim += change
		return o.arrivalX(moved.Perfect(o.Pattern)) - s.outsideSign()*pocketOffset
	}
	// A ball aimed further out meets other oil, so the aim is moved a board at a time
	// until the miss stops shrinking.
	var change Board
	miss := missWith(0)
	step := Board(math.Copysign(1, miss))
	for (s.Aim + change + step).valid() {
		next := missWith(change + step)
		if math.Abs(next) >= math.Abs(miss) {
			break
		}
		miss = next
		change += step
	}
	return change
}
