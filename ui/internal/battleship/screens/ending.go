package screens

import (
	"fmt"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// enterDelay is how long the keyboard must be quiet before Enter presses a button. It is longer
	// than any keyboard waits before it repeats a held key.
	enterDelay = 750 * time.Millisecond
	// minResultHeight holds a result with the most notes and buttons that it can have.
	minResultHeight = 9
	// minPictureHeight is the number of lines that the ending's picture needs to be worth showing.
	minPictureHeight = 6
	// pictureMargins counts the empty lines above and below that picture.
	pictureMargins = 2
)

var (
	rematchKey   = kit.Bind("r", "rematch", "r")
	nextLevelKey = kit.Bind("n", "play Normal", "n")
	reviewKey    = kit.Bind("v", "review", "v")
	buttonKeys   = kit.Bind("←→", "move", kit.Arrows.Keys()...)
)

// ending is the part of the battle screen that shows who won, with buttons for what to do next.
type ending struct {
	// focus is the index of the selected button.
	focus int
	// armed is set once Enter may press a button, which is after enterDelay without a key, or after
	// an arrow key. Enter also fires, so until then it may be held down or typed ahead.
	armed bool
	delay kit.Ticker
}

// buttons returns the binding that each button stands for.
func (*ending) buttons(v *match.View) []key.Binding {
	if v.Daily != "" {
		return []key.Binding{copyKey, reviewKey, leaveKey}
	}
	if beatEasy(v) {
		return []key.Binding{nextLevelKey, rematchKey, reviewKey, leaveKey}
	}
	if facedAdmiral(v) {
		return []key.Binding{rematchKey, reviewKey, leaveKey, HabitsKey}
	}
	if v.Role != match.Watcher && (v.Local || v.Friend) {
		return []key.Binding{rematchKey, reviewKey, leaveKey}
	}
	return []key.Binding{reviewKey, leaveKey}
}

// beatEasy reports whether the viewer has won against the computer that fires at random.
func beatEasy(v *match.View) bool {
	return v.AgainstComputer() && v.Local && v.Level == match.Easy && v.Due == v.Side
}

func (e *ending) keys(v *match.View) []key.Binding {
	return append(e.buttons(v), buttonKeys, kit.Choose, kit.Quit, kit.EnabledIf(false, takeBackKey))
}

// restartDelay starts the wait of enterDelay again, unless the buttons are already armed.
func (e *ending) restartDelay() tea.Cmd {
	if e.armed {
		return nil
	}
	return e.delay.After(enterDelay)
}

func (e *ending) tick(tick kit.Tick) {
	if e.delay.Owns(tick) {
		e.armed = true
	}
}

// press moves the focus, and returns the key for the screen to act on: the selected button's key
// if k presses that button, and otherwise k itself.
func (e *ending) press(k kit.Key, v *match.View) (kit.Key, tea.Cmd) {
	buttons := e.buttons(v)
	_, isDigit := k.Digit() // A digit may be a row that was typed ahead, and not a numpad arrow.
	switch {
	case key.Matches(k, buttonKeys) && (e.armed || !isDigit):
		e.focus = kit.Wrap(e.focus+k.Step().X+k.Step().Y, len(buttons))
		e.armed = true
	case key.Matches(k, kit.Choose) && e.armed:
		k = kit.KeyOf(buttons[e.focus])
	}
	return k, e.restartDelay()
}

// view draws the result, the notes and the buttons. Above them it draws the picture at a progress
// from 0 to 1, if there is room.
func (e *ending) view(t *kit.Theme, v *match.View, notes kit.Block, size kit.Size, progress float64) kit.Block {
	words := wordsFor(v)
	lost := v.Role == match.OneSide && v.Due != v.Side
	ink := t.Fg(kit.If(lost, kit.Bad, kit.Gold)) + kit.Bold + kit.Reverse
	verdict := kit.Text(ink.Render("   " + words[v.Due].wins + "   "))

	nameColumn := words.nameWidth()
	tally := func(side battleship.Side) string {
		intel := v.Intel(side)
		name := kit.Fit(words[side].name, nameColumn, kit.Start)
		return fmt.Sprintf("%s %9s, %4s hit", name, text.Count(intel.Shots(), "shot"), text.Percent(intel.Accuracy()))
	}
	tallies := kit.Text(tally(battleship.First), tally(battleship.Second))
	buttons := e.buttonRows(t, v, size.Width)

	result := kit.Stack(kit.Center, verdict, kit.Gap(1), tallies, notes, kit.Gap(1), buttons)
	if result.Size().Height > size.Height {
		result = kit.Stack(kit.Center, verdict, tallies, notes, buttons)
	}
	picture := draw.Seascape{Lost: lost, Fireworks: !lost, Progress: progress}
	return underPicture(t, picture, result, size)
}

// underPicture centres a result in a size, under the ending's picture if that fits.
func underPicture(t *kit.Theme, picture draw.Seascape, result kit.Block, size kit.Size) kit.Block {
	// A picture much taller than it is wide would be mostly sky.
	height := min(size.Height-result.Size().Height-pictureMargins, size.Width/2)
	if height >= minPictureHeight {
		drawn := picture.Draw(t, kit.Size{Width: size.Width - 1, Height: height})
		result = kit.Stack(kit.Center, kit.Gap(1), drawn, kit.Gap(1), result)
	}
	return result.Place(size, kit.Center, kit.Center)
}

// buttonRows draws the buttons on one line or, if a width does not hold that, two to a line.
func (e *ending) buttonRows(t *kit.Theme, v *match.View, width int) kit.Block {
	var buttons []kit.Block
	for i, binding := range e.buttons(v) {
		ink := t.Fg(kit.Accent)
		if e.armed && i == e.focus {
			ink = t.Selected()
		}
		label := "[ " + text.Capitalize(binding.Help().Desc) + " ]"
		buttons = append(buttons, kit.Text(ink.Render(label)).OnClick(kit.KeyOf(binding)))
	}
	if row := kit.Row(kit.Start, 1, buttons...); row.Size().Width <= width {
		return row
	}
	var rows []kit.Block
	for row := range slices.Chunk(buttons, 2) {
		rows = append(rows, kit.Row(kit.Start, 1, row...))
	}
	return kit.Stack(kit.Center, rows...)
}
