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
	return Shot{Line: spareLine(standing), SpareBall: true}
}

var bookLine = Line{Stand: 21, Aim: 17, Hook: -3}

func mirrorLeave(pins bowling.Leave) (mirror bowling.Leave) {
	for _, pin := range pins.Pins() {
		mirror |= bowling.LeaveOf([...]bowling.Pin{1, 3, 2, 6, 5, 4, 10, 9, 8, 7}[pin-1])
	}
	return mirror
}

// spareLine returns a straight line across the lane at some standing pins.
func spareLine(standing bowling.Leave) Line {
	target := spareTarget(standing.Pins())
	from := BoardAt(-0.7 * target.X)
	slope := (target.X - from.x()) / (Length + target.Y)
	return Line{Stand: from, Aim: BoardAt(from.x() + slope*Length)}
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
