package screens

import (
	"cmp"
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var (
	errNoBallToSplit = errors.New("enter the first ball, then press S to mark it a split")
	errSplitIsKnown  = errors.New("the pins marked for that ball decide whether it is a split")
)

// correction is an earlier frame being retyped. It becomes one move, and only
// once the frame is whole again.
type correction struct {
	// at is the ball chosen; draft has the balls before it, and those retyped since.
	at         draw.SheetPosition
	old, draft bowling.Frame
}

// correctionAt starts on a ball. It returns nil in a frame that has none.
func correctionAt(bowlers []bowling.Bowler, spot draw.SheetPosition) *correction {
	old := bowlers[spot.Seat].Game.Frame(spot.Frame)
	if len(old.Balls()) == 0 {
		return nil
	}
	spot.Ball = min(spot.Ball, len(old.Balls())-1)
	return &correction{at: spot, old: old, draft: old.Before(spot.Ball)}
}

func (c *correction) next() int { return len(c.draft.Balls()) }

func (c *correction) begun() bool { return c.next() > c.at.Ball }

// overtaken reports whether someone else has changed the frame meanwhile.
func (c *correction) overtaken(bowlers []bowling.Bowler) bool {
	return int(c.at.Seat) >= len(bowlers) || bowlers[c.at.Seat].Game.Frame(c.at.Frame) != c.old
}

// retype adds a ball, and returns the move once there is one to make.
func (c *correction) retype(ball bowling.Ball) (move bowling.Correct, whole bool, err error) {
	draft, err := c.draft.With(ball)
	if err != nil {
		return move, false, err
	}
	c.draft = draft
	caughtUp := !c.old.Complete() && c.next() >= len(c.old.Balls())
	return bowling.Correct{Seat: c.at.Seat, Frame: c.at.Frame, Balls: draft.Balls()}, draft.Complete() || caughtUp, nil
}

// former returns the ball that stood where the next one goes, if one did.
func (c *correction) former() (bowling.Delivery, bool) {
	if c.next() >= len(c.old.Balls()) {
		return bowling.Delivery{}, false
	}
	return c.old.Deliveries()[c.next()], true
}

// kept returns a former ball as it would be now: a spare stays a spare.
func (c *correction) kept(former bowling.Delivery) (bowling.Ball, error) {
	switch rack := c.draft.Rack(); {
	case former.Spare():
		return rack.Spare()
	case rack == former.Rack:
		return former.Ball, nil
	default:
		return bowling.Ball{Pins: former.Pins, Foul: former.Foul}, nil
	}
}

// toggledSplit returns the move that marks, or unmarks, the first ball at the rack
// that one of a frame's balls was thrown at.
func toggledSplit(seat bowling.Seat, frame bowling.Frame, ball int) (bowling.Correct, error) {
	if ball < 0 {
		return bowling.Correct{}, errNoBallToSplit
	}
	if !frame.Deliveries()[ball].Rack.Fresh {
		ball--
	}
	balls := frame.Balls()
	if balls[ball].Left != 0 {
		return bowling.Correct{}, errSplitIsKnown
	}
	balls[ball].Split = !balls[ball].Split
	return bowling.Correct{Seat: seat, Frame: frame.Number(), Balls: balls}, nil
}

// neighbour returns the ball that an arrow leads to, among bowlers in order of play.
// There is none to the right of a bowler's last, nor on an empty sheet.
func neighbour(bowlers []bowling.Bowler, from draw.SheetPosition, step kit.Step) (draw.SheetPosition, bool) {
	row := slices.IndexFunc(bowlers, func(b bowling.Bowler) bool { return b.Seat == from.Seat })
	if own := spots(&bowlers[row]); step.X != 0 && len(own) > 0 {
		i := max(indexOf(own, from)+step.X, 0)
		return own[min(i, len(own)-1)], i < len(own)
	}
	// With no ball of their own to go back to, left goes to the bowler before.
	for away := range bowlers {
		other := kit.Wrap(row+(away+1)*(step.X+step.Y), len(bowlers))
		if theirs := spots(&bowlers[other]); len(theirs) > 0 {
			return theirs[kit.Clamp(indexOf(theirs, from), len(theirs))], true
		}
	}
	return from, false
}

// spots lists a bowler's balls.
func spots(b *bowling.Bowler) []draw.SheetPosition {
	var all []draw.SheetPosition
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for ball := range b.Game.Frame(n).Balls() {
			all = append(all, draw.SheetPosition{Seat: b.Seat, Frame: n, Ball: ball})
		}
	}
	return all
}

// indexOf returns where a spot's frame and ball are, or would be, among some balls.
func indexOf(all []draw.SheetPosition, spot draw.SheetPosition) int {
	i, _ := slices.BinarySearchFunc(all, spot, func(a, b draw.SheetPosition) int {
		return cmp.Or(cmp.Compare(a.Frame, b.Frame), cmp.Compare(a.Ball, b.Ball))
	})
	return i
}

// correctable reports whether a sheet has any ball that may be retyped.
func correctable(sheet *match.Sheet) bool {
	return !sheet.Lane && slices.ContainsFunc(sheet.Bowlers, func(b bowling.Bowler) bool { return len(b.Game.Frame(1).Balls()) > 0 })
}
