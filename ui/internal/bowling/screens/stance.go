package screens

import (
	"fmt"
	"math"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

// linePart is one of the three things that make up a line.
type linePart int

const (
	standPart linePart = iota
	aimPart
	hookPart
	lineParts
)

var lineLabels = [lineParts]struct{ name, hint string }{
	{"Stand", "Where the ball starts. A start from the side changes its angle."},
	{"Aim", "Where the ball arrives. The pockets are boards 17-18 and 22-23."},
	{"Hook", "More hook strikes more often, and punishes a bad release more."},
}

// nudge moves part of the line to the left or the right. A click on an arrow sends it.
type nudge struct {
	part linePart
	by   int
}

func (n nudge) apply(line lane.Line) lane.Line {
	switch n.part {
	case standPart:
		line.Stand -= lane.Board(n.by) // Boards are counted from the right.
	case aimPart:
		line.Aim -= lane.Board(n.by)
	default:
		line.Hook += lane.Hook(n.by)
	}
	return line.Clamped()
}

// linesOf returns a bowler's two lines, from the settings when first asked for.
func (m *match) linesOf(b *bowling.Bowler) *store.Lines {
	if m.lines[b.Seat] == nil {
		lines, known := m.host.Settings.Lane.Lines[bowling.FoldName(b.Label())]
		if !known {
			// Straight down the middle leaves the first discoveries to the player.
			straight := store.Line{Stand: lane.BoardAt(0), Aim: lane.BoardAt(0)}
			lines = store.Lines{Rack: straight, Spare: straight}
		}
		m.lines[b.Seat] = &lines
	}
	return m.lines[b.Seat]
}

// line returns the line of the bowler who is up, for the pins that stand.
func (m *match) line() lane.Line { return lane.Line(*m.storedLine()).Clamped() }

func (m *match) setLine(line lane.Line) { *m.storedLine() = store.Line(line) }

func (m *match) storedLine() *store.Line {
	lines := m.linesOf(m.thrower())
	if m.standing() == bowling.FullRack {
		return &lines.Rack
	}
	return &lines.Spare
}

func (m *match) standing() bowling.Leave { return standingPins(m.thrower().Game.Current().Rack()) }

func (m *match) rememberLines() {
	name, lines := bowling.FoldName(m.thrower().Label()), *m.linesOf(m.thrower())
	if remembered, known := m.host.Settings.Lane.Lines[name]; known && remembered == lines {
		return
	}
	m.host.Remember(func(s *store.Settings) {
		if s.Lane.Lines == nil {
			s.Lane.Lines = map[string]store.Lines{}
		}
		s.Lane.Lines[name] = lines
	})
}

// lineView draws a line as three rows that can be nudged, with one in focus or none.
func lineView(t *kit.Theme, line lane.Line, focus linePart) kit.Block {
	hook := fmt.Sprintf("%d%s", max(line.Hook, -line.Hook), [...]string{"L", "", "R"}[min(max(line.Hook, -1), 1)+1])
	var rows []kit.Block
	for part, value := range [lineParts]string{fmt.Sprint(line.Stand), fmt.Sprint(line.Aim), hook} {
		part, ink := linePart(part), t.Fg(kit.Muted)
		if part == focus {
			ink = kit.Bold
		}
		rows = append(rows, kit.Row(kit.Start, 0,
			kit.Line(ink.Render(lineLabels[part].name), 6, kit.Start).OnClick(nudge{part, 0}),
			t.Stepper(fmt.Sprintf("%2s", value), part == focus, nudge{part, -1}, nudge{part, 1})))
	}
	angle := t.Fg(kit.Muted).Renderf("Entry  %.1f°", math.Abs(line.Perfect().EntryAngle()))
	return kit.Stack(kit.Start, append(rows, kit.Text(angle))...)
}
