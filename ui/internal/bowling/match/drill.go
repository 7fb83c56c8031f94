package match

import (
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/table"
)

// errNoDrill refuses a [StartDrill] outside practice.
var errNoDrill = errors.New("the pins can be chosen only in practice")

// tenLeaves is the standard drill. It runs from easy to hard, by how often the book shot clears each leave.
var tenLeaves = []bowling.Leave{
	bowling.LeaveOf(5),
	bowling.LeaveOf(7),
	bowling.LeaveOf(10),
	bowling.LeaveOf(2, 4, 5),
	bowling.LeaveOf(3, 6, 10),
	bowling.LeaveOf(2, 8),
	bowling.LeaveOf(2, 4, 5, 8),
	bowling.LeaveOf(3, 10),
	bowling.LeaveOf(4, 5),
	bowling.LeaveOf(5, 7),
}

// Drill is a round of practice: one ball at each of ten leaves, or any number of balls at one leave.
// A drill is never stored, and so counts toward no average. Views share it, so it must not be changed.
type Drill struct {
	Leaves []bowling.Leave
	// Made says of each ball so far whether it cleared the pins.
	Made []bool
}

// Endless reports whether the drill goes on at one leave for ever.
func (d *Drill) Endless() bool { return len(d.Leaves) == 1 }

// Done reports whether each leave has had its ball. The next ball then starts the drill afresh.
func (d *Drill) Done() bool { return !d.Endless() && len(d.Made) == len(d.Leaves) }

// Standing returns the pins for the next ball.
func (d *Drill) Standing() bowling.Leave { return d.Leaves[len(d.Made)%len(d.Leaves)] }

// Score returns how many balls have cleared the pins.
func (d *Drill) Score() int {
	score := 0
	for _, made := range d.Made {
		if made {
			score++
		}
	}
	return score
}

// withBall returns a copy of the drill after one more ball.
func (d *Drill) withBall(made bool) *Drill {
	if d.Done() {
		return &Drill{Leaves: d.Leaves, Made: []bool{made}}
	}
	return &Drill{Leaves: d.Leaves, Made: append(slices.Clip(d.Made), made)}
}

// StartDrill is the move that starts a drill at one leave, on fresh oil. An empty leave starts the
// drill of ten leaves.
type StartDrill bowling.Leave

func (s StartDrill) play(m *match, _ table.Places) error {
	if m.drill == nil {
		return errNoDrill
	}
	m.oil = m.oil.Fresh()
	m.throws = nil
	m.drill = &Drill{Leaves: tenLeaves}
	if leave := bowling.Leave(s) & bowling.FullRack; leave != 0 {
		m.drill.Leaves = []bowling.Leave{leave}
	}
	return nil
}
