package match

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/record"
)

// PastThrow is a ball that has been thrown on the lane.
type PastThrow struct {
	// Ball is the pins that fell, and those left.
	bowling.Ball
	Seat     bowling.Seat
	Standing bowling.Leave
	// First is set on the first ball at a rack. After a gutter ball the second also faces ten pins.
	First  bool
	Shot   lane.Shot
	Timing lane.Timing
	// Hit is how the ball met a full rack, or would have.
	Hit lane.Hit
	// Aim says whether a second ball's shot would have made the spare, had it been released without error.
	Aim AimVerdict
	// Gutter and Path are those of [lane.Outcome]. Path is nil once no screen would draw it.
	Gutter bool
	Path   []lane.Point
}

// IsStrike reports whether the ball was the first at a rack, and cleared it.
func (t PastThrow) IsStrike() bool { return t.First && t.Pins == t.Standing.Count() }

// AimVerdict says how a spare was lined up.
type AimVerdict uint8

// AimUnknown is for a first ball, and for a ball whose shot was not stored.
const (
	AimUnknown AimVerdict = iota
	OnLine
	OffLine
)

// newPastThrow describes a ball, given its bowler and the oil as they were before it.
func newPastThrow(
	oil *lane.Oil, b *bowling.Bowler, standing bowling.Leave, stored record.Throw, outcome lane.Outcome,
) PastThrow {
	shot, isKnown := stored.Meant()
	past := PastThrow{
		Ball:     outcome.Ball,
		Seat:     b.Seat,
		Standing: standing,
		First:    b.Game.Current().Rack().Fresh && standing == bowling.FullRack,
		Shot:     shot,
		Timing:   stored.Timing,
		Hit:      shot.HitAt(outcome.Path[lane.Length].X),
		Gutter:   outcome.Gutter && outcome.Pins == 0,
		Path:     outcome.Path,
	}
	if isKnown && !past.First && b.Computer == bowling.Person {
		past.Aim = OffLine
		if oil.Clears(standing, shot) {
			past.Aim = OnLine
		}
	}
	return past
}

// Throws holds a game's balls in order. Views share it, so it must not be changed.
type Throws []PastThrow

// maxThrows is more than a game can have. It bounds what endless practice keeps.
const maxThrows = 21 * bowling.MaxPlayers

// with returns a copy with one more ball. It keeps the paths of that ball and of each bowler's latest
// at a full rack.
func (t Throws) with(latest PastThrow) Throws {
	throws := slices.Clone(t[max(len(t)+1-maxThrows, 0):])
	for i, old := range throws {
		isReplaced := old.Seat == latest.Seat && latest.Standing == bowling.FullRack
		if isReplaced || old.Standing != bowling.FullRack {
			throws[i].Path = nil
		}
	}
	return append(throws, latest)
}

// Latest returns nil if there are no balls.
func (t Throws) Latest() *PastThrow {
	if len(t) == 0 {
		return nil
	}
	return &t[len(t)-1]
}

// atFullRack returns a bowler's balls at all ten pins.
func (t Throws) atFullRack(seat bowling.Seat) []*PastThrow {
	var found []*PastThrow
	for i := range t {
		if t[i].Seat == seat && t[i].Standing == bowling.FullRack {
			found = append(found, &t[i])
		}
	}
	return found
}

// RelevantThrow returns the earlier ball that helps most in aiming the next, or nil. At a full rack that
// is the bowler's own last ball at a full rack, and otherwise it is the latest ball.
func (v *View) RelevantThrow() *PastThrow {
	if own := v.Throws.atFullRack(v.Turn); own != nil && v.Standing() == bowling.FullRack {
		return own[len(own)-1]
	}
	return v.Throws.Latest()
}

// pastThrows rolls a stored game's balls again, from the oil that it began on. It also returns the oil
// after them. The pins that fell are always those that were stored.
func pastThrows(r *record.Record, oil *lane.Oil) (Throws, *lane.Oil) {
	if len(r.Throws) == 0 {
		return nil, oil
	}
	played, _ := r.Session.Log()
	// next is the index of the next roll's throw. It starts below 0 in a game that was begun in file format 1.
	next := len(r.Throws)
	for _, move := range played {
		if _, isRoll := move.(bowling.Roll); isRoll {
			next--
		}
	}
	session, err := bowling.NewSession(r.Session.Setup())
	if err != nil || next > 0 { // The sheet has been replaced by an import, so the throws are not its balls.
		return nil, oilAfter(oil, r.Throws)
	}
	var throws Throws
	for _, move := range played {
		if roll, isRoll := move.(bowling.Roll); isRoll {
			if next >= 0 {
				stored := r.Throws[next]
				bowler := session.Bowler(session.Turn())
				outcome := oil.Roll(0, stored.Decode(), bowler.Bumpers)
				outcome.Ball = roll.Ball
				throws = throws.with(newPastThrow(oil, &bowler, pinsOf(bowler.Game.Current().Rack()), stored, outcome))
				oil = oil.After(stored.Decode())
			}
			next++
		}
		_ = session.Play(move) // The same moves have been played once already.
	}
	return throws, oil
}
