package lane

import "math"

// pocketOffset is how far outside the head pin a ball strikes best.
const pocketOffset = 2.6 * boardWidth

// Correction returns the boards by which a shot's Aim should change for it to find the
// pocket on the lane as it is now. Boards count from the right.
func (o *Oil) Correction(s Shot) Board {
	// A ball aimed further out meets other oil, so each answer is tried.
	miss := func(by Board) float64 {
		moved := s
		moved.Aim += by
		return o.arrivalX(moved.Perfect(o.Pattern)) - s.outsideSign()*pocketOffset
	}
	by, off := Board(0), miss(0)
	for step := Board(math.Copysign(1, off)); s.Aim+by+step >= 1 && s.Aim+by+step <= Boards; by += step {
		next := miss(by + step)
		if math.Abs(next) >= math.Abs(off) {
			break
		}
		off = next
	}
	return by
}

// HitOf returns how a shot that is thrown without error meets the rack on the lane as it is now.
func (o *Oil) HitOf(s Shot) Hit { return s.HitAt(o.arrivalX(s.Perfect(o.Pattern))) }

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

// HitAt returns the hit of a ball that passes so far right of the head pin.
func (s Shot) HitAt(x float64) Hit {
	const reach = BallRadius + pinRadius
	hit := Wide
	for _, edge := range []float64{reach, pocketOffset + 1.2*boardWidth, pocketOffset - 1.2*boardWidth, -1.4 * boardWidth, -reach} {
		if s.outsideSign()*x < edge {
			hit++
		}
	}
	return hit
}
