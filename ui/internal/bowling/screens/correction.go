package screens

import (
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
)

var (
	errNoBallToSplit = errors.New("enter the first ball, then press S to mark it a split")
	errSplitIsKnown  = errors.New("the pins marked for that ball decide whether it is a split")
)

// correction is an earlier frame that is being retyped. It becomes a single move, which is made
// only once the frame has all its balls again.
type correction struct {
	// start is the ball from which the frame is retyped.
	start draw.SheetPosition
	// old is the frame as it is on the sheet. retyped has the balls before start, and those retyped since.
	old, retyped bowling.Frame
}

// newCorrection starts a correction at a ball, or at the frame's last ball if it has fewer. It
// returns nil for a frame that has no balls.
func newCorrection(bowlers []bowling.Bowler, start draw.SheetPosition) *correction {
	old := bowlers[start.Seat].Game.Frame(start.Frame)
	if len(old.Balls()) == 0 {
		return nil
	}
	start.Ball = min(start.Ball, len(old.Balls())-1)
	return &correction{start: start, old: old, retyped: old.Before(start.Ball)}
}

// nextBall returns the index in the frame of the ball that is typed next.
func (c *correction) nextBall() int { return len(c.retyped.Balls()) }

// hasRetyped reports whether any ball has been retyped yet.
func (c *correction) hasRetyped() bool { return c.nextBall() > c.start.Ball }

// isStale reports whether someone else has changed the frame since the correction started.
func (c *correction) isStale(bowlers []bowling.Bowler) bool {
	return int(c.start.Seat) >= len(bowlers) || bowlers[c.start.Seat].Game.Frame(c.start.Frame) != c.old
}

// retype adds a ball to the frame. The move is ready to make, and done is set, once that is a
// complete frame, or has as many balls as an old frame that was unfinished.
func (c *correction) retype(ball bowling.Ball) (move bowling.Correct, done bool, err error) {
	retyped, err := c.retyped.With(ball)
	if err != nil {
		return bowling.Correct{}, false, err
	}
	c.retyped = retyped
	caughtUp := !c.old.Complete() && c.nextBall() >= len(c.old.Balls())
	move = bowling.Correct{Seat: c.start.Seat, Frame: c.start.Frame, Balls: retyped.Balls()}
	return move, retyped.Complete() || caughtUp, nil
}

// oldBall returns the ball of the old frame that the next ball typed would replace, if there is one.
func (c *correction) oldBall() (bowling.Delivery, bool) {
	if c.nextBall() >= len(c.old.Balls()) {
		return bowling.Delivery{}, false
	}
	return c.old.Deliveries()[c.nextBall()], true
}

// carryOver returns the ball to enter in order to keep an old ball, although the balls before it may
// have changed. A spare stays a spare. Any other ball at a changed rack keeps only its count and foul.
func (c *correction) carryOver(old bowling.Delivery) (bowling.Ball, error) {
	rack := c.retyped.Rack()
	switch {
	case old.Spare():
		return rack.Spare()
	case rack == old.Rack:
		return old.Ball, nil
	default:
		return bowling.Ball{Pins: old.Pins, Foul: old.Foul}, nil
	}
}

// toggleSplitMove returns the move that marks a split, or unmarks it. ball is the index in the frame
// of either ball at a rack, and the mark goes on the first ball at that rack.
func toggleSplitMove(seat bowling.Seat, frame bowling.Frame, ball int) (bowling.Correct, error) {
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

// canCorrect reports whether a sheet has any ball that may be retyped.
func canCorrect(sheet *match.Sheet) bool {
	return !sheet.Lane && slices.ContainsFunc(sheet.Bowlers, func(b bowling.Bowler) bool { return hasBowled(&b) })
}

// hasBowled reports whether a bowler has any ball on the sheet.
func hasBowled(b *bowling.Bowler) bool { return len(b.Game.Frame(1).Balls()) > 0 }
