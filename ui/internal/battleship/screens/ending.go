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
	// buttonsPerRow is how many buttons fit beside the board in the smallest window.
	buttonsPerRow = 3
	// minHeightForSpacing is the sidebar height from which the result has a blank line above and below.
	minHeightForSpacing = 24
)

var (
	rematchKey = kit.Bind("r", "rematch", "r")
	reviewKey  = kit.Bind("v", "review", "v")
	buttonKeys = kit.Bind("←→", "move", kit.Arrows.Keys()...)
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
	if facedAdmiral(v) {
		return []key.Binding{rematchKey, reviewKey, leaveKey, HabitsKey}
	}
	if v.Role != match.Watcher && (v.Local || v.Friend) {
		return []key.Binding{rematchKey, reviewKey, leaveKey}
	}
	return []key.Binding{reviewKey, leaveKey}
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

// view draws the picture at a progress from 0 to 1, and under it the result, the notes and the buttons.
func (e *ending) view(t *kit.Theme, v *match.View, notes kit.Block, size kit.Size, progress float64) kit.Block {
	words := wordsFor(v)
	winner := words[v.Due]
	color := kit.Gold
	picture := draw.Ending{Caption: "YOU WIN", Progress: progress}
	switch {
	case v.Role == match.Watcher:
		picture.Caption = "THE END"
	case v.Role == match.BothSides && initials[winner.name] != "":
		picture.Caption = winner.short + " WINS"
	case v.Role == match.BothSides:
		picture.Caption = "VICTORY" // The lettering cannot spell every name.
	case v.Due != v.Side:
		color = kit.Bad
		picture.Caption = "DEFEAT"
		picture.Lost = true
	}
	tally := func(side battleship.Side) string {
		intel := v.Intel(side)
		return fmt.Sprintf("%s %9s, %4s accuracy",
			kit.Fit(words[side].name, nameWidth, kit.Start),
			text.Count(intel.Shots(), "shot"),
			text.Percent(intel.Accuracy()))
	}
	spacing := kit.Gap(0)
	if size.Height >= minHeightForSpacing {
		spacing = kit.Gap(1)
	}
	result := kit.Stack(kit.Center,
		spacing,
		kit.Text((t.Fg(color) + kit.Bold).Render(winner.wins)),
		spacing,
		kit.Text(tally(battleship.First), tally(battleship.Second)),
		notes,
		kit.Gap(1),
		e.buttonRows(t, v))
	pictureSize := kit.Size{Width: size.Width, Height: size.Height - result.Size().Height - 1}
	return kit.Stack(kit.Center, kit.Gap(1), picture.Draw(t, pictureSize), result)
}

func (e *ending) buttonRows(t *kit.Theme, v *match.View) kit.Block {
	var buttons []kit.Block
	for i, binding := range e.buttons(v) {
		ink := t.Fg(kit.Accent)
		if e.armed && i == e.focus {
			ink = t.Selected()
		}
		label := "[ " + text.Capitalize(binding.Help().Desc) + " ]"
		buttons = append(buttons, kit.Text(ink.Render(label)).OnClick(kit.KeyOf(binding)))
	}
	var rows []kit.Block
	for row := range slices.Chunk(buttons, buttonsPerRow) {
		rows = append(rows, kit.Row(kit.Start, 2, row...))
	}
	return kit.Stack(kit.Center, rows...)
}
