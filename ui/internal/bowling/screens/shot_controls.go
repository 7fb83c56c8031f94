package screens

import (
	"fmt"
	"slices"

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

// shotPart is one of the things that make up a shot.
type shotPart int

// The parts from ballPart on stay out of sight until the focus goes down to them.
const (
	standPart shotPart = iota
	aimPart
	hookPart
	ballPart
	pacePart
	handPart
	shotParts
)

var partLabels = [shotParts]struct{ name, hint string }{
	{"Stand", "Where the ball starts. A start from the side changes its angle."},
	{"Aim", "Where the ball arrives on fresh oil. The pockets are boards 17-18 and 22-23."},
	{"Hook", "More hook strikes more often, and feels worn oil more."},
	{"Ball", "The strike ball hooks. The spare ball goes straight on any oil."},
	{"Speed", "A slow ball hooks more. A fast one holds its line on worn oil."},
	{"Hand", "The other hand mirrors the line."},
}

// nudge moves part of the shot to the left or the right. A click on an arrow sends it.
type nudge struct {
	part shotPart
	by   int
}

func (n nudge) apply(shot lane.Shot) lane.Shot {
	switch {
	case n.by == 0:
	case n.part == standPart:
		shot.Stand -= lane.Board(n.by) // Boards are counted from the right.
	case n.part == aimPart:
		shot.Aim -= lane.Board(n.by)
	case n.part == hookPart:
		shot.Hook, shot.SpareBall = shot.Turn()+lane.Hook(n.by), false
	case n.part == ballPart:
		shot.SpareBall = !shot.SpareBall
	case n.part == pacePart:
		shot.Pace += lane.Pace(n.by)
	}
	return shot.Clamped()
}

// shotControls is the shot that each bowler means to throw. Its methods concern the
// bowler who is up on a sheet, at the pins that stand.
type shotControls struct {
	focus shotPart
	// remembered is by folded name, and habits by seat for those who have been up.
	remembered map[string]match.ThrowSettings
	settings   map[bowling.Seat]*match.ThrowSettings
	// spare is the shot at these pins, which is made afresh for each leave.
	spare   lane.Shot
	spareOf turnAt
	// novice is set until this player has ever thrown a ball.
	novice bool
}

// turnAt is a bowler facing some pins.
type turnAt struct {
	seat  bowling.Seat
	leave bowling.Leave
}

func newShotControls(remembered map[string]match.ThrowSettings) shotControls {
	return shotControls{focus: aimPart, remembered: remembered, settings: map[bowling.Seat]*match.ThrowSettings{}, novice: len(remembered) == 0}
}

func (s *shotControls) settingsOf(b *bowling.Bowler) *match.ThrowSettings {
	if s.settings[b.Seat] == nil {
		habits, known := s.remembered[bowling.FoldName(b.Label())]
		if !known {
			habits = match.DefaultThrowSettings()
		}
		s.settings[b.Seat] = &habits
	}
	return s.settings[b.Seat]
}

func (s *shotControls) shot(sheet *match.Sheet) lane.Shot {
	switch standing := sheet.Standing(); {
	case standing == bowling.FullRack:
		return s.settingsOf(sheet.Up()).AtRack()
	case s.spareOf == turnAt{sheet.Turn, standing}:
		return s.spare
	default:
		return s.settingsOf(sheet.Up()).AtSpare(standing)
	}
}

func (s *shotControls) setShot(sheet *match.Sheet, shot lane.Shot) {
	standing := sheet.Standing()
	if standing != bowling.FullRack {
		s.spare, s.spareOf = shot, turnAt{sheet.Turn, standing}
	}
	s.settingsOf(sheet.Up()).Note(shot, standing)
}

// thrown notes that a ball has left the hand, and returns the habits to remember. In a
// game, the next spare opens lined up again.
func (s *shotControls) thrown(before *match.Sheet) match.ThrowSettings {
	s.novice, s.focus = false, min(s.focus, hookPart)
	if before.Drill == nil || !before.Drill.Free() {
		s.spareOf = turnAt{}
	}
	return *s.settingsOf(before.Up())
}

func (s *shotControls) press(sheet *match.Sheet, k kit.Key) {
	switch {
	case key.Matches(k, partKeys) && s.focus == standPart && k.Step().Y < 0:
		s.focus = hookPart
	case key.Matches(k, partKeys):
		s.focus = shotPart(kit.Wrap(int(s.focus)+k.Step().Y, int(shotParts)))
	case key.Matches(k, nudgeKeys):
		s.nudge(sheet, nudge{s.focus, k.Step().X})
	case key.Matches(k, suggestKey):
		s.setShot(sheet, lane.BookShot(sheet.Standing(), s.shot(sheet).LeftHanded))
	}
}

func (s *shotControls) nudge(sheet *match.Sheet, n nudge) {
	s.focus = n.part
	if n.part == handPart && n.by != 0 {
		s.settingsOf(sheet.Up()).ChangeHands()
		s.spareOf = turnAt{}
		return
	}
	s.setShot(sheet, n.apply(s.shot(sheet)))
}

func (s *shotControls) aimAt(sheet *match.Sheet, board lane.Board) {
	shot := s.shot(sheet)
	s.focus, shot.Aim = aimPart, board
	s.setShot(sheet, shot)
}

func (s *shotControls) hint(sheet *match.Sheet) string {
	if s.focus == aimPart && sheet.Standing() != bowling.FullRack {
		return "You are lined up on what stands. Timing decides it."
	}
	return partLabels[s.focus].hint
}

// shotView draws a shot as rows that can be nudged, with one in focus or none. It is
// always as tall as all of them.
func shotView(t *kit.Theme, shot lane.Shot, focus shotPart) kit.Block {
	turn := shot.Turn()
	values := [shotParts]string{
		fmt.Sprintf("%2d", shot.Stand), fmt.Sprintf("%2d", shot.Aim),
		fmt.Sprintf("%2s", fmt.Sprint(max(turn, -turn), [...]string{"L", "", "R"}[min(max(turn, -1), 1)+1])),
		kit.If(shot.SpareBall, "spare ", "strike"), [...]string{"slow  ", "medium", "fast  "}[shot.Pace-lane.Slow], kit.If(shot.LeftHanded, "left  ", "right "),
	}
	var rows []kit.Block
	for part, value := range values {
		part, ink := shotPart(part), t.Fg(kit.Muted)
		if part == focus {
			ink = kit.Bold
		}
		rows = append(rows, kit.Row(kit.Start, 0,
			kit.Line(ink.Render(partLabels[part].name), 6, kit.Start).OnClick(nudge{part, 0}),
			t.Stepper(value, part == focus, nudge{part, -1}, nudge{part, 1})))
	}
	if focus < ballPart || focus == shotParts {
		more := kit.Text(t.Fg(kit.Muted).Render("↓ more")).OnClick(nudge{ballPart, 0})
		rows = slices.Replace(rows, int(ballPart), len(rows), more, kit.Gap(2))
	}
	return kit.Stack(kit.Start, rows...)
}
