package lane

import "arcade/bowling"

// PointedAt returns the shot with its aim moved so that, on fresh oil, the ball passes over a pin's spot.
func (s Shot) PointedAt(pin bowling.Pin) Shot {
	s.Aim = aimThrough(Spot(pin), s.Stand)
	return s
}

// Clears reports whether a shot that is thrown without error knocks down all of some pins on this oil.
func (o *Oil) Clears(standing bowling.Leave, s Shot) bool {
	return o.Roll(standing, s.Perfect(o.Pattern), false).Left == 0
}

// ShotThatClears returns a shot that knocks down all of some pins on this oil, and reports false if it
// finds none. It changes only the aim of the bowler's own shot, unless that leaves too little room for error.
func (o *Oil) ShotThatClears(standing bowling.Leave, own Shot) (Shot, bool) {
	// enoughRoom is how many boards in a row make a line worth showing.
	const enoughRoom = 3
	if standing&bowling.FullRack == 0 {
		return own, true
	}
	book := BookShot(standing, own.LeftHanded)
	fromRight, fromLeft := book, book
	fromRight.Stand = 5
	fromLeft.Stand = Boards - 4

	var best Shot
	bestRoom := 0
	for _, shot := range []Shot{own, book, fromRight, fromLeft} {
		if aimed, room := o.bestAim(standing, shot.Clamped()); room > bestRoom {
			best, bestRoom = aimed, room
		}
		if bestRoom >= enoughRoom {
			break
		}
	}
	return best, bestRoom > 0
}

// bestAim returns a shot aimed at the middle of the widest run of boards that clear some pins, and
// how many boards that run has.
func (o *Oil) bestAim(standing bowling.Leave, s Shot) (best Shot, room int) {
	// reach is how far from the nearest pin a ball can pass and still touch it, in boards.
	const reach = 6
	middle := s.PointedAt(standing.Pins()[0]).Aim
	run := 0
	for s.Aim = max(middle-reach, 1); s.Aim <= min(middle+reach, Boards); s.Aim++ {
		if !o.Clears(standing, s) {
			run = 0
			continue
		}
		run++
		if run > room {
			room = run
			best = s
			best.Aim -= Board(run / 2)
		}
	}
	return best, room
}
