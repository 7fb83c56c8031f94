package screens

import (
	"fmt"
	"math"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/text"
)

var hitWords = [...]string{
	lane.Wide:    "wide of the head pin",
	lane.Light:   "light",
	lane.Pocket:  "in the pocket",
	lane.High:    "high",
	lane.Crossed: "crossed over",
	lane.Across:  "inside the head pin",
}

// describeAdvice says what to change after two misses on the same side of the pocket, or returns "".
func describeAdvice(v *match.View, next lane.Shot) string {
	advice, found := v.Advise(next)
	if !found {
		return ""
	}
	problem, release := "Two balls hit light: ", "sooner"
	if advice.Hit > lane.Pocket {
		problem, release = "Two balls hit high: ", "later"
	}
	newAim := next.Aim + advice.Move
	switch {
	case advice.Move < 0:
		return fmt.Sprintf("%smove Aim %s right, to %d.", problem, text.Count(-advice.Move, "board"), newAim)
	case advice.Move > 0:
		return fmt.Sprintf("%smove Aim %s left, to %d.", problem, text.Count(advice.Move, "board"), newAim)
	default:
		return problem + "it is the timing, so release a little " + release + "."
	}
}

// describeThrow says how a ball met the pins, and how it was timed. The view from above shows where.
// The ball must still have its path.
func describeThrow(thrown *match.PastThrow) string {
	where := hitWords[thrown.Hit]
	switch {
	case thrown.Gutter:
		where = "in the gutter"
	case thrown.Standing != bowling.FullRack:
		where = describeSpareHit(thrown, thrown.Standing.Pins()[0])
	}
	return text.Capitalize(where) + ", " + describeTiming(thrown.Timing) + "."
}

// describeSpareHit says where a ball passed the nearest pin of a leave.
func describeSpareHit(thrown *match.PastThrow, nearest bowling.Pin) string {
	const fullOnInches = 1.5
	spot := lane.Spot(nearest)
	x := thrown.Path[lane.Length+int(spot.Y)].X
	how := "full on"
	switch {
	case x > spot.X+fullOnInches:
		how = "right of"
	case x < spot.X-fullOnInches:
		how = "left of"
	}
	return fmt.Sprintf("%s the %d pin", how, nearest)
}

func describeTiming(timing lane.Timing) string {
	const onTime, slightlyOff = 0.15, 0.35
	direction := "late"
	if timing < 0 {
		direction = "early"
	}
	offBy := math.Abs(float64(timing))
	switch {
	case offBy < onTime:
		return "on time"
	case offBy < slightlyOff:
		return "a touch " + direction
	default:
		return "released " + direction
	}
}
