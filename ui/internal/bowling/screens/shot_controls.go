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
	shotKeys   = kit.Bind("↑↓←→", "adjust", slices.Concat(kit.Vertical.Keys(), kit.Horizontal.Keys())...)
	suggestKey = kit.Bind("a", "aim for me", "a", "0")
	pointKey   = kit.WithAction(suggestKey, "nearest pin")
)

// shotPart is one of the settings that make up a shot.
type shotPart int

const (
	standPart shotPart = iota
	aimPart
	hookPart
	ballPart
	pacePart
	handPart
	shotPartCount

	// noShotPart is the focus of a shot that cannot be changed.
	noShotPart = shotPartCount
)

var shotPartLabels = [shotPartCount]struct{ name, hint string }{
	standPart: {"Stand", "Where the ball starts. A start from the side changes its angle."},
	aimPart:   {"Aim", "Where the ball arrives on fresh oil."},
	hookPart:  {"Hook", "How much the ball curves. More hook strikes more, but worn oil upsets it."},
	ballPart:  {"Ball", "The strike ball hooks. The spare ball goes straight on any oil."},
	pacePart:  {"Speed", "A slow ball hooks more. A fast one holds its line on worn oil."},
	handPart:  {"Hand", "The hand that you bowl with. Changing hands mirrors the shot."},
}

// shotAdjustment changes one part of the shot by a step. It is also the message that a click on the
// part's label or arrows sends.
type shotAdjustment struct {
	part shotPart
	// step is -1 for left and 1 for right. A step of 0 only moves the focus to the part.
	step int
}

// apply returns the shot after the adjustment. It ignores handPart, since a change of hand affects
// all of a bowler's shots.
func (a shotAdjustment) apply(shot lane.Shot) lane.Shot {
	if a.step == 0 {
		return shot.Clamped()
	}
	switch a.part {
	case standPart:
		shot.Stand -= lane.Board(a.step) // Boards are counted from the right.
	case aimPart:
		shot.Aim -= lane.Board(a.step)
	case hookPart:
		shot.Hook = shot.Turn() + lane.Hook(a.step)
		shot.SpareBall = false
	case ballPart:
		shot.SpareBall = !shot.SpareBall
	case pacePart:
		shot.Pace += lane.Pace(a.step)
	}
	return shot.Clamped()
}

// shotControls holds the shot that each bowler means to throw. A method that takes a sheet concerns
// the bowler who is up on that sheet, and the pins that stand.
type shotControls struct {
	focus shotPart
	// saved holds the settings from earlier games, by folded name. settings holds the current
	// settings of each bowler who has been up in this game.
	saved    map[string]match.ThrowSettings
	settings map[bowling.Seat]*match.ThrowSettings
	// spareShot is a shot that has been adjusted for one attempt at a spare, which spareFor
	// identifies. Any other attempt starts afresh.
	spareShot lane.Shot
	spareFor  spareAttempt
	// neverThrown is set until this player throws their first ball ever.
	neverThrown bool
}

// spareAttempt is a bowler facing a leave.
type spareAttempt struct {
	seat  bowling.Seat
	leave bowling.Leave
}

func newShotControls(saved map[string]match.ThrowSettings) shotControls {
	return shotControls{
		focus:       aimPart,
		saved:       saved,
		settings:    map[bowling.Seat]*match.ThrowSettings{},
		neverThrown: len(saved) == 0,
	}
}

// settingsOf returns a bowler's current settings, which start as their saved or the default settings.
func (c *shotControls) settingsOf(b *bowling.Bowler) *match.ThrowSettings {
	if c.settings[b.Seat] == nil {
		settings, found := c.saved[bowling.FoldName(b.Label())]
		if !found {
			settings = match.DefaultThrowSettings()
		}
		c.settings[b.Seat] = &settings
	}
	return c.settings[b.Seat]
}

// shot returns the shot that would be thrown next.
func (c *shotControls) shot(sheet *match.Sheet) lane.Shot {
	standing := sheet.Standing()
	switch {
	case standing != bowling.FullRack && c.spareFor == spareAttempt{seat: sheet.Turn, leave: standing}:
		return c.spareShot
	case isLinedUp(sheet):
		return c.settingsOf(sheet.Up()).GuidedShot(standing)
	default:
		return c.settingsOf(sheet.Up()).OwnShot(standing)
	}
}

// isLinedUp reports whether the next shot is lined up for the bowler. In practice it never is.
func isLinedUp(sheet *match.Sheet) bool { return sheet.Up().IsLinedUp() && sheet.Drill == nil }

func (c *shotControls) setShot(sheet *match.Sheet, shot lane.Shot) {
	standing := sheet.Standing()
	if standing != bowling.FullRack {
		c.spareShot = shot
		c.spareFor = spareAttempt{seat: sheet.Turn, leave: standing}
	}
	c.settingsOf(sheet.Up()).RememberShot(shot, standing)
}

// finishThrow resets the controls after a ball, and returns the thrower's settings to be saved. The
// next spare starts afresh, except in free practice, where the same leave comes back.
func (c *shotControls) finishThrow(before *match.Sheet) match.ThrowSettings {
	c.neverThrown = false
	c.focus = min(c.focus, hookPart)
	if before.Drill == nil || !before.Drill.Endless() {
		c.spareFor = spareAttempt{}
	}
	return *c.settingsOf(before.Up())
}

func (c *shotControls) handleKey(sheet *match.Sheet, k kit.Key) {
	switch {
	case key.Matches(k, kit.Vertical):
		c.focus = shotPart(kit.Wrap(int(c.focus)+k.Step().Y, int(shotPartCount)))
	case key.Matches(k, kit.Horizontal):
		c.adjust(sheet, shotAdjustment{part: c.focus, step: k.Step().X})
	case key.Matches(k, suggestKey) && isLinedUp(sheet):
		c.setShot(sheet, lane.BookShot(sheet.Standing(), c.shot(sheet).LeftHanded))
	case key.Matches(k, c.aimKey(sheet)):
		c.focus = aimPart
		c.setShot(sheet, c.shot(sheet).PointedAt(sheet.Standing().Pins()[0]))
	}
}

// aimKey returns the binding that helps with the aim. At a full rack the nearest pin is a bad target,
// and pointing at it would lose the line that the bowler has found.
func (*shotControls) aimKey(sheet *match.Sheet) key.Binding {
	if isLinedUp(sheet) {
		return suggestKey
	}
	return kit.EnabledIf(sheet.Standing() != bowling.FullRack, pointKey)
}

// aimStride returns the boards by which a key moves the aim. It is more than one while the ball would
// pass well clear of a spare's pins, so that the far side of the lane is only a few keys away.
func aimStride(shot lane.Shot, standing bowling.Leave) int {
	const longStride = 4
	isNear := func(pin bowling.Pin) bool {
		away := shot.PointedAt(pin).Aim - shot.Aim
		return max(away, -away) < longStride
	}
	return kit.If(standing == bowling.FullRack || slices.ContainsFunc(standing.Pins(), isNear), 1, longStride)
}

func (c *shotControls) adjust(sheet *match.Sheet, a shotAdjustment) {
	c.focus = a.part
	if a.part == handPart && a.step != 0 {
		c.settingsOf(sheet.Up()).ChangeHands()
		c.spareFor = spareAttempt{}
		return
	}
	shot := c.shot(sheet)
	if a.part == aimPart {
		a.step *= aimStride(shot, sheet.Standing())
	}
	c.setShot(sheet, a.apply(shot))
}

func (c *shotControls) aimAt(sheet *match.Sheet, board lane.Board) {
	c.focus = aimPart
	shot := c.shot(sheet)
	shot.Aim = board
	c.setShot(sheet, shot)
}

// hint explains the part of the shot that has the focus.
func (c *shotControls) hint(sheet *match.Sheet) string {
	switch {
	case c.focus != aimPart:
		return shotPartLabels[c.focus].hint
	case sheet.Standing() == bowling.FullRack:
		low, high := c.shot(sheet).PocketBoards()
		return fmt.Sprintf("%s Your pocket is boards %d-%d.", shotPartLabels[aimPart].hint, low, high)
	case isLinedUp(sheet):
		return "You are already aiming at the pins that are left."
	}
	return "Line up the spare: move the line onto the pins that are left."
}
