package screens

import (
	"cmp"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

// neighbouringBall returns the ball that an arrow key leads to, among bowlers who are in order of
// play. It reports false for a step right from a bowler's last ball, and on an empty sheet.
func neighbouringBall(bowlers []bowling.Bowler, from draw.SheetPosition, step kit.Step) (draw.SheetPosition, bool) {
	row := slices.IndexFunc(bowlers, func(b bowling.Bowler) bool { return b.Seat == from.Seat })
	ownBalls := ballPositions(&bowlers[row])
	if step.X != 0 && len(ownBalls) > 0 {
		i := max(searchPositions(ownBalls, from)+step.X, 0)
		return ownBalls[min(i, len(ownBalls)-1)], i < len(ownBalls)
	}
	// The step leads to the nearest row that has a ball. For a bowler with no ball, left counts as
	// up and right as down.
	direction := step.X + step.Y
	for distance := 1; distance <= len(bowlers); distance++ {
		other := kit.Wrap(row+distance*direction, len(bowlers))
		balls := ballPositions(&bowlers[other])
		if len(balls) > 0 {
			i := searchPositions(balls, from)
			return balls[kit.Clamp(i, len(balls))], true
		}
	}
	return from, false
}

// ballPositions lists the positions of a bowler's balls, in order.
func ballPositions(b *bowling.Bowler) []draw.SheetPosition {
	var positions []draw.SheetPosition
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for ball := range b.Game.Frame(n).Balls() {
			positions = append(positions, draw.SheetPosition{Seat: b.Seat, Frame: n, Ball: ball})
		}
	}
	return positions
}

// searchPositions returns the index at which the target's frame and ball are, or would be, among
// one bowler's positions.
func searchPositions(positions []draw.SheetPosition, target draw.SheetPosition) int {
	i, _ := slices.BinarySearchFunc(positions, target, func(a, b draw.SheetPosition) int {
		return cmp.Or(cmp.Compare(a.Frame, b.Frame), cmp.Compare(a.Ball, b.Ball))
	})
	return i
}
