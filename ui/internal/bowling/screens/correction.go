package screens

import (
	"cmp"
	"slices"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/bowling/scoresheet"
	"arcade/ui/internal/kit"
)

// correction is an earlier frame being retyped. It becomes one move, and only
// once the frame is whole again.
type correction struct {
	// at is the ball chosen; draft has the balls before it, and those retyped since.
	at         scoresheet.Spot
	old, draft bowling.Frame
}

func (c *correction) next() int { return len(c.draft.Balls()) }

func (c *correction) begun() bool { return c.next() > c.at.Ball }

// spots lists a bowler's balls.
func spots(b bowling.Bowler) []scoresheet.Spot {
	var all []scoresheet.Spot
	for n := bowling.FrameNumber(1); n <= bowling.LastFrame; n++ {
		for ball := range b.Game.Frame(n).Balls() {
			all = append(all, scoresheet.Spot{Seat: b.Seat, Frame: n, Ball: ball})
		}
	}
	return all
}

// indexOf returns where a spot's frame and ball are, or would be, among some balls.
func indexOf(all []scoresheet.Spot, spot scoresheet.Spot) int {
	i, _ := slices.BinarySearchFunc(all, spot, func(a, b scoresheet.Spot) int {
		return cmp.Or(cmp.Compare(a.Frame, b.Frame), cmp.Compare(a.Ball, b.Ball))
	})
	return i
}

// cursor returns the ball that the next key enters.
func (s *scoring) cursor() scoresheet.Spot {
	bowler, frame := s.target()
	return scoresheet.Spot{Seat: bowler.Seat, Frame: frame.Number(), Ball: len(frame.Balls())}
}

// correctAt starts on a ball, or goes back to the game if it has not been thrown.
func (s *scoring) correctAt(spot scoresheet.Spot) {
	s.correction, s.marked, s.notice = nil, 0, kit.Notice{}
	s.cheer.show("")
	if s.onLane() {
		s.refuse(bowling.ErrThrown)
		return
	}
	bowler := s.Session.Bowler(spot.Seat)
	if old := bowler.Game.Frame(spot.Frame); len(old.Balls()) > 0 {
		spot.Ball = min(spot.Ball, len(old.Balls())-1)
		s.correction = &correction{at: spot, old: old, draft: old.Before(spot.Ball)}
	}
}

// steer takes the keys that start, move and end a correction, and reports whether
// this was one. While there is a correction, no other key works.
func (s *scoring) steer(k kit.Key) bool {
	switch {
	case key.Matches(k, correctKeys):
		s.moveCursor(k.Step())
	case s.correction == nil:
		return false
	case key.Matches(k, kit.Back, undoKey):
		s.correction, s.marked, s.notice = nil, 0, kit.Notice{}
	case key.Matches(k, confirmKey):
		s.keepBall()
	case key.Matches(k, splitKey):
		s.toggleSplit()
	}
	return true
}

func (s *scoring) moveCursor(step kit.Step) {
	from, bowlers := s.cursor(), s.Session.Bowlers()
	if s.correction != nil {
		from = s.correction.at
	}
	if own := spots(bowlers[from.Seat]); step.X != 0 && len(own) > 0 {
		if i := max(indexOf(own, from)+step.X, 0); i < len(own) {
			s.correctAt(own[i])
		} else {
			s.correction, s.marked = nil, 0
		}
		return
	}
	// With no ball of their own to go back to, left goes to the bowler before.
	for away := range bowlers {
		seat := kit.Wrap(int(from.Seat)+(away+1)*(step.X+step.Y), len(bowlers))
		if theirs := spots(bowlers[seat]); len(theirs) > 0 {
			s.correctAt(theirs[kit.Clamp(indexOf(theirs, from), len(theirs))])
			return
		}
	}
}

func (s *scoring) retype(ball bowling.Ball) {
	c := s.correction
	draft, err := c.draft.With(ball)
	if err != nil {
		s.refuse(err)
		return
	}
	c.draft, s.marked, s.notice = draft, 0, kit.Notice{}
	caughtUp := !c.old.Complete() && c.next() >= len(c.old.Balls())
	if (draft.Complete() || caughtUp) && s.play(bowling.Correct{Seat: c.at.Seat, Frame: c.at.Frame, Balls: draft.Balls()}) {
		s.correction = nil
	}
}

// keepBall enters the ball that stood here before: a spare stays a spare.
func (s *scoring) keepBall() {
	c := s.correction
	if c.next() >= len(c.old.Balls()) {
		return
	}
	old := c.old.Deliveries()[c.next()]
	switch rack := c.draft.Rack(); {
	case old.Spare():
		s.record(rack.Spare())
	case rack == old.Rack:
		s.retype(old.Ball)
	default:
		s.retype(bowling.Ball{Pins: old.Pins, Foul: old.Foul})
	}
}

// toggleSplit marks the first ball at the rack under the cursor, or at the rack
// last bowled at.
func (s *scoring) toggleSplit() {
	if s.onLane() {
		s.refuse(bowling.ErrThrown)
		return
	}
	event, _ := s.Session.Latest()
	seat, frame, ball := event.Seat, event.Frame, len(event.Frame.Balls())-1
	if c := s.correction; c != nil {
		seat, frame, ball = c.at.Seat, c.old, c.at.Ball
	}
	if ball < 0 {
		s.notice = kit.Notice{Text: "Enter the first ball, then press S to mark it a split.", Color: kit.Muted}
		return
	}
	if !frame.Deliveries()[ball].Rack.Fresh {
		ball--
	}
	balls := frame.Balls()
	if balls[ball].Left != 0 {
		s.notice = kit.Notice{Text: "The pins marked for that ball decide whether it is a split.", Color: kit.Muted}
		return
	}
	balls[ball].Split = !balls[ball].Split
	if s.play(bowling.Correct{Seat: seat, Frame: frame.Number(), Balls: balls}) {
		s.correction = nil
	}
}
