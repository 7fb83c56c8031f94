package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/table"
)

// ThrowResult is what happened to a ball on the lane. It is simulated once, so that everyone at the
// table watches the same ball.
type ThrowResult struct {
	PastThrow
	// Frames shows the ball from the foul line until the pins come to rest.
	Frames []lane.Frame
	// Before is the game as it stood when the ball left the hand.
	Before Sheet
	// Event is what the ball did to the sheet. It is zero in practice.
	Event bowling.Event
	// Oil is the lane as the ball found it.
	Oil *lane.Oil
}

// LineUp is the move that shows the others at the table how the bowler who is up is aiming.
type LineUp struct {
	Shot lane.Shot
}

// Unsaved implements table.Unsaved.
func (LineUp) Unsaved() {}

func (l LineUp) play(m *match, by table.Places) error {
	if err := m.checkThrower(by); err != nil {
		return err
	}
	m.aiming = &Aiming{Seat: m.record.Session.Turn(), Shot: l.Shot.Clamped()}
	return nil
}

// Aiming is the shot that a bowler is lining up.
type Aiming struct {
	Seat bowling.Seat
	Shot lane.Shot
}

// checkThrower returns why the holder of some places may not throw the next ball, or nil.
func (m *match) checkThrower(by table.Places) error {
	session := m.record.Session
	if !session.Setup().Lane {
		return ErrWrongGame
	}
	if !holds(m.throwers(by), session.Turn()) || session.Bowler(session.Turn()).Computer != bowling.Person {
		return ErrNotYours
	}
	return nil
}

// Throw is the move in which a person throws a ball on the lane.
type Throw struct {
	Shot lane.Shot
	// Timing is nil if the bowler has no meter. The throw then gets a random [lane.OrdinaryTiming].
	Timing *lane.Timing
}

func (t Throw) play(m *match, by table.Places) error {
	if err := m.checkThrower(by); err != nil {
		return err
	}
	var timing lane.Timing
	if t.Timing == nil {
		timing = lane.OrdinaryTiming(m.lobby.rng)
	} else {
		timing = min(max(*t.Timing, -1), 1)
	}
	return m.roll(t.Shot.Clamped(), timing)
}

// ComputerThrow is the move that lets the computer whose turn it is bowl one ball. A computer waits
// for this move, so that it never runs ahead of the people who are still watching its last ball.
type ComputerThrow struct{}

func (ComputerThrow) play(m *match, _ table.Places) error {
	before := m.sheet()
	if before.Up().Computer == bowling.Person {
		return ErrNotYours
	}
	computer := lane.Computer{Skill: before.Up().Computer, Frame: before.Up().Game.Current().Number()}
	shot, timing := computer.Bowl(m.oil, before.Standing(), m.lobby.rng)
	return m.roll(shot, timing)
}

// roll simulates a ball and scores it. The ball is scored before any screen shows it, so that
// quitting cannot take it back.
func (m *match) roll(shot lane.Shot, timing lane.Timing) error {
	before := m.sheet()
	// The ball is rolled as it will be stored, so that a game read back has the same oil.
	stored := record.EncodeThrow(shot.Throw(m.oil.Pattern, timing, m.lobby.rng), shot, timing)
	throw := stored.Decode()
	outcome := m.oil.Roll(before.Standing(), throw, before.Up().Bumpers)
	result := &ThrowResult{
		PastThrow: newPastThrow(m.oil, before.Up(), before.Standing(), stored, outcome),
		Frames:    outcome.Frames,
		Before:    before,
		Oil:       m.oil,
	}
	if m.drill != nil {
		m.drill = m.drill.withBall(result.Left == 0)
	} else {
		if err := m.record.Session.Play(bowling.Roll{Ball: result.Ball}); err != nil {
			return err
		}
		result.Event, _ = m.record.Session.Latest()
		m.record.Throws = append(m.record.Throws, stored)
	}
	m.latestThrow = result
	m.aiming = nil
	m.throws = m.throws.with(result.PastThrow)
	m.oil = m.oil.After(throw)
	return nil
}

// oilAfter returns the oil as it is once some balls have rolled through it.
func oilAfter(oil *lane.Oil, throws []record.Throw) *lane.Oil {
	for _, stored := range throws {
		oil = oil.After(stored.Decode())
	}
	return oil
}
