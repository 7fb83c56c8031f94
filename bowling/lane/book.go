package lane

import (
	"math"

	"arcade/bowling"
)

// bookLine is a right-hander's standard line at a full rack.
var bookLine = Line{Stand: 21, Aim: 17, Hook: -3}

// FirstShot returns the shot of a bowler who has never thrown. It meets the head pin a little
// light and with little hook, so that there is a better one to discover.
func FirstShot() Shot { return Shot{Line: Line{Stand: 20, Aim: 15, Hook: -2}} }

// BookShot returns the standard shot at some pins, on fresh oil: a hook into the pocket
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

// mirrorLeave swaps the left and right of a leave.
func mirrorLeave(leave bowling.Leave) (mirror bowling.Leave) {
	opposite := [...]bowling.Pin{1: 1, 2: 3, 3: 2, 4: 6, 5: 5, 6: 4, 7: 10, 8: 9, 9: 8, 10: 7}
	for _, pin := range leave.Pins() {
		mirror |= bowling.LeaveOf(opposite[pin])
	}
	return mirror
}

// spareLine returns a straight line at one or more pins, from the other side of the lane.
func spareLine(standing bowling.Leave) Line {
	// The bowler stands this share of the target's distance from the middle, on the opposite side.
	const standShare = 0.7
	target := spareTarget(standing.Pins())
	stand := BoardAt(-standShare * target.X)
	return Line{Stand: stand, Aim: aimThrough(target, stand)}
}

// aimThrough returns the aim of a straight ball that passes over a target.
func aimThrough(target Point, stand Board) Board {
	from := stand.x()
	slope := (target.X - from) / (Length + target.Y)
	return BoardAt(from + slope*Length)
}

// spareTarget returns where the ball should pass the front pin. That is on the side of
// the other pins if the ball can reach them too. Otherwise it is on the far side, so as to
// send the front pin across into them.
func spareTarget(pins []bowling.Pin) Point {
	// These are in inches.
	const (
		glancingOffset = 5
		maxShift       = 4
		safeFromGutter = HalfWidth - 5
	)
	target := Spot(pins[0])
	others := pins[1:]
	meanOffset := 0.0 // How far right of the front pin the others stand.
	for _, pin := range others {
		meanOffset += (Spot(pin).X - target.X) / float64(len(others))
	}
	if math.Abs(meanOffset) > pinSpacing {
		target.X -= math.Copysign(glancingOffset, meanOffset)
	} else {
		target.X += clamp(meanOffset/2, -maxShift, maxShift)
	}
	target.X = clamp(target.X, -safeFromGutter, safeFromGutter)
	return target
}
