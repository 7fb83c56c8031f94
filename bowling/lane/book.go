package lane

import (
	"math"

	"arcade/bowling"
)

// BookShot returns the usual shot at some pins, on fresh oil: a hook into the pocket
// of a full rack, and otherwise the spare ball straight across the lane.
func BookShot(standing bowling.Leave, leftHanded bool) Shot {
	if leftHanded {
		return BookShot(mirrorLeave(standing), false).Mirrored()
	}
	if standing == bowling.FullRack || standing == 0 {
		return Shot{Line: bookLine}
	}
	return Shot{Line: LineFor(standing), SpareBall: true}
}

var bookLine = Line{Stand: 21, Aim: 17, Hook: -3}

func mirrorLeave(pins bowling.Leave) (mirror bowling.Leave) {
	for _, pin := range pins.Pins() {
		mirror |= bowling.LeaveOf([...]bowling.Pin{1, 3, 2, 6, 5, 4, 10, 9, 8, 7}[pin-1])
	}
	return mirror
}

// LineFor returns a sound line at some standing pins: a right-hander's hook into
// the pocket of a full rack, and otherwise a straight ball across the lane.
func LineFor(standing bowling.Leave) Line {
	if standing == bowling.FullRack || standing == 0 {
		return Line{Stand: 18, Aim: 17, Hook: -3}
	}
	target := spareTarget(standing.Pins())
	from := BoardAt(-0.7 * target.X)
	throw := Throw{From: from.X(), Speed: mediumSpeed}.aimedAt(target)
	return Line{Stand: from, Aim: BoardAt(throw.at(0).X)}
}

// spareTarget returns where the ball should pass the front pin: on the side of the
// other pins if the ball can reach them too, or else so as to send the pin across.
func spareTarget(pins []bowling.Pin) Point {
	const safeFromGutter = HalfWidth - 5
	target, others := Spot(pins[0]), 0.0
	for _, pin := range pins[1:] {
		others += (Spot(pin).X - target.X) / float64(len(pins)-1)
	}
	if math.Abs(others) > pinSpacing {
		target.X -= math.Copysign(5, others)
	} else {
		target.X += min(max(others/2, -4), 4)
	}
	target.X = min(max(target.X, -safeFromGutter), safeFromGutter)
	return target
}
