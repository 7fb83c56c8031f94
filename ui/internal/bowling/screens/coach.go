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

// coach remembers each bowler's latest balls at a full rack, in order to give advice on the next.
type coach struct {
	atFullRack map[bowling.Seat]recentThrows
}

// recentThrows are a bowler's last two balls at a full rack. Either may be nil.
type recentThrows struct {
	last, beforeLast *match.ThrowResult
}

// record remembers a ball, if it was thrown at a full rack.
func (c *coach) record(thrown *match.ThrowResult) {
	if thrown.Before.Standing() != bowling.FullRack {
		return
	}
	if c.atFullRack == nil {
		c.atFullRack = map[bowling.Seat]recentThrows{}
	}
	seat := thrown.Before.Turn
	c.atFullRack[seat] = recentThrows{last: thrown, beforeLast: c.atFullRack[seat].last}
}

// relevantThrow returns the earlier ball that helps most in aiming the next. At a full rack that is
// the bowler's own last ball at a full rack, and otherwise it is the latest ball. It may be nil.
func (c *coach) relevantThrow(v *match.View) *match.ThrowResult {
	if own := c.atFullRack[v.Turn].last; own != nil && v.Standing() == bowling.FullRack {
		return own
	}
	return v.LatestThrow
}

// advice says what to change after two misses on the same side of the pocket, or returns "".
func (c *coach) advice(v *match.View, next lane.Shot) string {
	recent := c.atFullRack[v.Turn]
	advice, found := match.Advise(v.Oil, next, recent.last, recent.beforeLast)
	if !found || v.Standing() != bowling.FullRack {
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

// describeThrow says where a ball met the pins, at what angle, and how it was timed.
func describeThrow(thrown *match.ThrowResult) string {
	var where string
	standing := thrown.Before.Standing()
	switch {
	case thrown.Gutter:
		where = "In the gutter"
	case standing != bowling.FullRack:
		where = describeSpareHit(thrown, standing.Pins()[0])
	default:
		x := thrown.ArrivalX()
		where = fmt.Sprintf("Board %d, %s", lane.BoardAt(x), hitWords[thrown.Shot.HitAt(x)])
		if angle := math.Abs(thrown.Angle); angle >= 1 {
			where += fmt.Sprintf(" at %.0f°", angle)
		}
	}
	return where + ", " + describeTiming(thrown.Timing) + "."
}

// describeSpareHit says where a ball passed the nearest pin of a leave.
func describeSpareHit(thrown *match.ThrowResult, nearest bowling.Pin) string {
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
	return fmt.Sprintf("Board %d, %s the %d pin", lane.BoardAt(x), how, nearest)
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
