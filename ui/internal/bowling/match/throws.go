package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/table"
)

// ThrowResult is what happened to a ball on the lane. It is simulated once, so that everyone at the
// table watches the same ball.
type ThrowResult struct {
	lane.Outcome
	// Before is the game as it stood when the ball left the hand.
	Before Sheet
	// Event is what the ball did to the sheet. It is zero in practice.
	Event  bowling.Event
	Shot   lane.Shot
	Timing lane.Timing
}

// ArrivalX returns how far right of the head pin the ball passed.
func (t *ThrowResult) ArrivalX() float64 { return t.Path[lane.Length].X }

// Throw is the move in which a person throws a ball on the lane.
type Throw struct {
	Shot lane.Shot
	// Timing is nil if the bowler has no meter. The throw then gets a random [lane.OrdinaryTiming].
	Timing *lane.Timing
}

func (t Throw) play(m *match, by table.Places) error {
	before := m.sheet()
	if !before.Lane {
		return ErrWrongGame
	}
	if !holds(m.throwers(by), before.Turn) || before.Up().Computer != bowling.Person {
		return ErrNotYours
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
	computer := lane.Computer{Skill: before.Up().Computer}
	shot, timing := computer.Bowl(m.oil, before.Standing(), m.lobby.rng)
	return m.roll(shot, timing)
}

// roll simulates a ball and scores it. The ball is scored before any screen shows it, so that
// quitting cannot take it back.
func (m *match) roll(shot lane.Shot, timing lane.Timing) error {
	before := m.sheet()
	// The ball is rolled as it will be stored, so that a game read back has the same oil.
	stored := encodeThrow(shot.Throw(m.oil.Pattern, timing, m.lobby.rng))
	throw := stored.decode()
	result := &ThrowResult{
		Outcome: m.oil.Roll(before.Standing(), throw, before.Up().Bumpers),
		Before:  before,
		Shot:    shot,
		Timing:  timing,
	}
	if m.drill != nil {
		m.drill = m.drill.withBall(result.Left == 0)
	} else {
		if err := m.record.Session.Play(bowling.Roll{Ball: result.Ball}); err != nil {
			return err
		}
		result.Event, _ = m.record.Session.Latest()
		m.record.throws = append(m.record.throws, stored)
	}
	m.latestThrow = result
	m.oil = m.oil.After(throw)
	return nil
}

// oilAfter returns the oil as it is once some balls have rolled through it.
func oilAfter(oil *lane.Oil, throws []throwFile) *lane.Oil {
	for _, stored := range throws {
		oil = oil.After(stored.decode())
	}
	return oil
}
