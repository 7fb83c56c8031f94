package screens

import (
	"fmt"
	"math"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var (
	partKeys   = kit.Bind("↑↓", "choose", kit.Vertical.Keys()...)
	nudgeKeys  = kit.Bind("←→", "adjust", kit.Sideways.Keys()...)
	suggestKey = kit.Bind("a", "line up", "a", "0")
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

// stance is the line that each bowler means to throw. Its methods concern the
// bowler who is up on a sheet, at the pins that stand.
type stance struct {
	focus linePart
	// remembered is by folded name, and lines by seat for those who have been up.
	remembered map[string]match.Lines
	lines      [bowling.MaxPlayers]*match.Lines
	// novice is set until this player has ever thrown a ball.
	novice bool
}

func newStance(remembered map[string]match.Lines) stance {
	return stance{focus: aimPart, remembered: remembered, novice: len(remembered) == 0}
}

func (s *stance) linesOf(b *bowling.Bowler) *match.Lines {
	if s.lines[b.Seat] == nil {
		lines, known := s.remembered[bowling.FoldName(b.Label())]
		if !known {
			// Straight down the middle leaves the first discoveries to the player.
			straight := match.Line{Stand: lane.BoardAt(0), Aim: lane.BoardAt(0)}
			lines = match.Lines{Rack: straight, Spare: straight}
		}
		s.lines[b.Seat] = &lines
	}
	return s.lines[b.Seat]
}

func (s *stance) stored(sheet *match.Sheet) *match.Line {
	if sheet.Standing() == bowling.FullRack {
		return &s.linesOf(sheet.Up()).Rack
	}
	return &s.linesOf(sheet.Up()).Spare
}

func (s *stance) line(sheet *match.Sheet) lane.Line { return lane.Line(*s.stored(sheet)).Clamped() }

func (s *stance) setLine(sheet *match.Sheet, line lane.Line) { *s.stored(sheet) = match.Line(line) }

// thrown notes that a ball has left the hand, and returns the lines to remember.
func (s *stance) thrown(before *match.Sheet) match.Lines {
	s.novice = false
	return *s.linesOf(before.Up())
}

func (s *stance) press(sheet *match.Sheet, k kit.Key) {
	switch {
	case key.Matches(k, partKeys):
		s.focus = linePart(kit.Wrap(int(s.focus)+k.Step().Y, int(lineParts)))
	case key.Matches(k, nudgeKeys):
		s.nudge(sheet, nudge{s.focus, k.Step().X})
	case key.Matches(k, suggestKey):
		s.setLine(sheet, lane.LineFor(sheet.Standing()))
	}
}

func (s *stance) nudge(sheet *match.Sheet, n nudge) {
	s.focus = n.part
	s.setLine(sheet, n.apply(s.line(sheet)))
}

func (s *stance) aimAt(sheet *match.Sheet, board lane.Board) {
	line := s.line(sheet)
	s.focus, line.Aim = aimPart, board
	s.setLine(sheet, line)
}

func (s *stance) hint(sheet *match.Sheet) string {
	if s.focus == aimPart && sheet.Standing() != bowling.FullRack {
		return "Aim at the pins that are left, or press A to line up on them."
	}
	return lineLabels[s.focus].hint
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
