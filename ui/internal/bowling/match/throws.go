package match

import (
	"math"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/table"
)

// ThrowResult is a ball on the lane, worked out once for everyone to watch.
type ThrowResult struct {
	lane.Outcome
	// Before is the game as the ball left the hand, and Event what it came to. In
	// practice there is no event.
	Before Sheet
	Event  bowling.Event
	Shot   lane.Shot
	Timing lane.Timing
}

// ArrivalX returns how far right of the head pin the ball passed.
func (t *ThrowResult) ArrivalX() float64 { return t.Path[lane.Length].X }

// Throw is a person's ball on the lane.
type Throw struct {
	Shot lane.Shot
	// Timing is nil where there is no meter. An ordinary error then stands in.
	Timing *lane.Timing
}

func (t Throw) play(m *match, by table.Places) error {
	switch before := m.sheet(); {
	case !before.Lane:
		return ErrWrongGame
	case !holds(m.throwers(by), before.Turn) || before.Up().Computer != bowling.Person:
		return ErrNotYours
	case t.Timing == nil:
		return m.roll(t.Shot.Clamped(), lane.OrdinaryTiming(m.lobby.rng))
	default:
		return m.roll(t.Shot.Clamped(), min(max(*t.Timing, -1), 1))
	}
}

// ComputerThrow lets the computer that is up bowl one ball. It waits for that, so that it
// never runs ahead of the people who are watching its last.
type ComputerThrow struct{}

func (ComputerThrow) play(m *match, _ table.Places) error {
	before := m.sheet()
	if before.Up().Computer == bowling.Person {
		return ErrNotYours
	}
	return m.roll(lane.Computer{Skill: before.Up().Computer}.Bowl(m.oil, before.Standing(), m.lobby.rng))
}

// roll scores a ball before any of it is shown, so that quitting cannot take it back.
func (m *match) roll(shot lane.Shot, timing lane.Timing) error {
	before, stored := m.sheet(), encodeThrow(shot.Throw(m.oil.Pattern, timing, m.lobby.rng))
	thrown := &ThrowResult{Outcome: m.oil.Roll(before.Standing(), stored.decode(), before.Up().Bumpers), Before: before, Shot: shot, Timing: timing}
	if m.drill != nil {
		m.drill = m.drill.withBall(thrown.Left == 0)
	} else {
		if err := m.record.Session.Play(bowling.Roll{Ball: thrown.Ball}); err != nil {
			return err
		}
		thrown.Event, _ = m.record.Session.Latest()
		m.record.throws = append(m.record.throws, stored)
	}
	m.latestThrow, m.oil = thrown, m.oil.After(stored.decode())
	return nil
}

// throwFile is a ball as it left the hand, from which the wear of the oil is derived.
type throwFile struct {
	From  float64 `json:"from"`
	Slope float64 `json:"slope"`
	Speed float64 `json:"speed"`
	Hook  float64 `json:"hook,omitzero"`
}

// encodeThrow drops digits that make no difference, and would fill a file.
func encodeThrow(t lane.Throw) throwFile {
	round := func(x float64) float64 { return math.Round(x*1e6) / 1e6 }
	return throwFile{round(t.From), round(t.Slope), round(t.Speed), round(t.Hook)}
}

func (f throwFile) decode() lane.Throw { return lane.Throw(f) }

func (f throwFile) isPossible() bool {
	return math.Abs(f.From) <= lane.HalfWidth && math.Abs(f.Slope) < 1 && f.Speed > 1 && f.Speed < 1000 && math.Abs(f.Hook) <= 1
}

// oilAfter returns a lane once some balls have rolled down it.
func oilAfter(oil *lane.Oil, throws []throwFile) *lane.Oil {
	for _, stored := range throws {
		oil = oil.After(stored.decode())
	}
	return oil
}

// Advice is what two like misses at a full rack call for.
type Advice struct {
	Hit lane.Hit
	// Move is the boards to add to Aim. If it is 0, the timing made the misses, and not the line.
	Move lane.Board
}

// Advise looks at a bowler's last two balls at a full rack. It has nothing to say once
// they have changed their shot.
func Advise(oil *lane.Oil, next lane.Shot, last, before *ThrowResult) (Advice, bool) {
	if last == nil || before == nil || last.Shot != next || last.Left == 0 && before.Left == 0 {
		return Advice{}, false
	}
	hit, earlier := last.Shot.HitAt(last.ArrivalX()), before.Shot.HitAt(before.ArrivalX())
	switch {
	case !missAlike(hit, earlier):
		return Advice{}, false
	case !missAlike(hit, oil.HitOf(next)):
		return Advice{Hit: hit}, true
	}
	return Advice{hit, oil.Correction(next)}, true
}

// missAlike reports whether both hits are off the pocket, on the same side of it.
func missAlike(a, b lane.Hit) bool {
	return a != lane.Pocket && b != lane.Pocket && (a < lane.Pocket) == (b < lane.Pocket)
}
