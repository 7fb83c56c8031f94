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
	lane.Wide: "wide of the head pin", lane.Light: "light", lane.Pocket: "in the pocket",
	lane.High: "high", lane.Crossed: "crossed over", lane.Across: "inside the head pin",
}

// coach keeps the balls that each bowler can learn from.
type coach struct {
	// atRack holds a bowler's last ball at a full rack, and then the one before.
	atRack map[bowling.Seat][2]*match.Thrown
}

func (l *coach) note(thrown *match.Thrown) {
	if thrown.Before.Standing() != bowling.FullRack {
		return
	}
	if l.atRack == nil {
		l.atRack = map[bowling.Seat][2]*match.Thrown{}
	}
	seat := thrown.Before.Turn
	l.atRack[seat] = [2]*match.Thrown{thrown, l.atRack[seat][0]}
}

// last returns the ball that bears on the next: at a full rack the bowler's own last
// there, and otherwise the latest.
func (l *coach) last(v *match.View) *match.Thrown {
	if own := l.atRack[v.Turn][0]; own != nil && v.Standing() == bowling.FullRack {
		return own
	}
	return v.Thrown
}

// advice suggests the move after two like misses, or is empty.
func (l *coach) advice(v *match.View, next lane.Shot) string {
	balls := l.atRack[v.Turn]
	advice, found := match.Advise(v.Oil, next, balls[0], balls[1])
	if !found || v.Standing() != bowling.FullRack {
		return ""
	}
	twice, cure := "Twice light: ", "sooner"
	if advice.Hit > lane.Pocket {
		twice, cure = "Twice high: ", "later"
	}
	switch {
	case advice.Move < 0:
		return fmt.Sprintf("%smove Aim %s right, to %d.", twice, text.Count(-advice.Move, "board"), next.Aim+advice.Move)
	case advice.Move > 0:
		return fmt.Sprintf("%smove Aim %s left, to %d.", twice, text.Count(advice.Move, "board"), next.Aim+advice.Move)
	default:
		return twice + "it is the timing, so release a little " + cure + "."
	}
}

// describeThrow says where a ball met the pins, how, and how it was timed.
func describeThrow(t *match.Thrown) string {
	where := fmt.Sprintf("Board %d, %s", lane.BoardAt(t.Arrival()), hitWords[t.Shot.HitAt(t.Arrival())])
	switch standing := t.Before.Standing(); {
	case t.Gutter:
		where = "In the gutter"
	case standing != bowling.FullRack:
		where = describeSpareHit(t, standing.Pins()[0])
	case math.Abs(t.Angle) >= 1:
		where += fmt.Sprintf(" at %.0f°", math.Abs(t.Angle))
	}
	return where + ", " + describeTiming(t.Timing) + "."
}

func describeSpareHit(t *match.Thrown, front bowling.Pin) string {
	const flush = 1.5
	spot := lane.Spot(front)
	x := t.Path[lane.Length+int(spot.Y)].X
	how := "full on"
	switch {
	case x > spot.X+flush:
		how = "right of"
	case x < spot.X-flush:
		how = "left of"
	}
	return fmt.Sprintf("Board %d, %s the %d pin", lane.BoardAt(x), how, front)
}

func describeTiming(timing lane.Timing) string {
	word := "late"
	if timing < 0 {
		word = "early"
	}
	switch off := math.Abs(float64(timing)); {
	case off < 0.15:
		return "on time"
	case off < 0.35:
		return "a touch " + word
	default:
		return "released " + word
	}
}
