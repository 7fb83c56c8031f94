package match

import (
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/table"
)

// errNoDrill refuses to choose the pins in a game.
var errNoDrill = errors.New("the pins can be chosen only in practice")

// tenLeaves run from easy to hard, by how often the book shot makes them.
var tenLeaves = []bowling.Leave{
	bowling.LeaveOf(5), bowling.LeaveOf(7), bowling.LeaveOf(10), bowling.LeaveOf(2, 4, 5), bowling.LeaveOf(3, 6, 10),
	bowling.LeaveOf(2, 8), bowling.LeaveOf(2, 4, 5, 8), bowling.LeaveOf(3, 10), bowling.LeaveOf(4, 5), bowling.LeaveOf(5, 7),
}

// Drill is practice: a ball at each of ten leaves, or any number at one. It is never
// stored, and so counts toward no average. Nothing in it may be changed.
type Drill struct {
	Leaves []bowling.Leave
	// Made says of each ball so far whether it cleared the pins.
	Made []bool
}

// Endless reports whether the drill goes on at one leave for ever.
func (d *Drill) Endless() bool { return len(d.Leaves) == 1 }

// Done reports whether each leave has had its ball. The next starts afresh.
func (d *Drill) Done() bool { return !d.Endless() && len(d.Made) == len(d.Leaves) }

// Standing returns the pins for the next ball.
func (d *Drill) Standing() bowling.Leave { return d.Leaves[len(d.Made)%len(d.Leaves)] }

// Score returns how many balls have cleared the pins.
func (d *Drill) Score() int {
	return len(slices.DeleteFunc(slices.Clone(d.Made), func(made bool) bool { return !made }))
}

func (d *Drill) withBall(made bool) *Drill {
	if d.Done() {
		return &Drill{d.Leaves, []bool{made}}
	}
	return &Drill{d.Leaves, append(slices.Clip(d.Made), made)}
}

// StartDrill starts a drill on fresh oil: at one leave, or at the ten if that is empty.
type StartDrill bowling.Leave

func (p StartDrill) play(m *match, _ table.Places) error {
	if m.drill == nil {
		return errNoDrill
	}
	m.drill, m.oil = &Drill{Leaves: tenLeaves}, m.oil.Fresh()
	if leave := bowling.Leave(p) & bowling.FullRack; leave != 0 {
		m.drill.Leaves = []bowling.Leave{leave}
	}
	return nil
}
