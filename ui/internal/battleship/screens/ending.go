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

// enterDelay is longer than any keyboard waits before it repeats a held key.
const enterDelay = 750 * time.Millisecond

// buttonsPerRow fit beside the board in the smallest window.
const buttonsPerRow = 3

var (
	rematchKey = kit.Bind("r", "rematch", "r")
	reviewKey  = kit.Bind("v", "review", "v")
	buttonKeys = kit.Bind("←→", "move", kit.Arrows.Keys()...)
)

// ending is the verdict on a finished battle, and its buttons. Enter works on them only
// after a quiet spell or an arrow, since the fire key may be held or typed ahead.
type ending struct {
	focus int
	armed bool
	delay kit.Ticker
}

func (*ending) buttons(v *match.View) []key.Binding {
	if v.Daily != "" {
		return []key.Binding{copyKey, reviewKey, leaveKey}
	}
	if facedAdmiral(v) {
		return []key.Binding{rematchKey, reviewKey, leaveKey, HabitsKey}
	}
	if v.Role != match.Watcher && (v.Alone || v.Friend) {
		return []key.Binding{rematchKey, reviewKey, leaveKey}
	}
	return []key.Binding{reviewKey, leaveKey}
}

func (e *ending) keys(v *match.View) []key.Binding {
	return append(e.buttons(v), buttonKeys, kit.Choose, kit.Quit, kit.EnabledIf(false, takeBackKey))
}

// restartDelay starts the quiet spell afresh, unless it is over.
func (e *ending) restartDelay() tea.Cmd {
	if e.armed {
		return nil
	}
	return e.delay.After(enterDelay)
}

func (e *ending) tick(tick kit.Tick) { e.armed = e.armed || e.delay.Owns(tick) }

// press returns the key, or that of the button that it chooses.
func (e *ending) press(k kit.Key, v *match.View) (kit.Key, tea.Cmd) {
	buttons := e.buttons(v)
	_, isDigit := k.Digit() // It may be a row that was typed ahead.
	switch {
	case key.Matches(k, buttonKeys) && (e.armed || !isDigit):
		e.focus, e.armed = kit.Wrap(e.focus+k.Step().X+k.Step().Y, len(buttons)), true
	case key.Matches(k, kit.Choose) && e.armed:
		k = kit.KeyOf(buttons[e.focus])
	}
	return k, e.restartDelay()
}

func (e *ending) view(t *kit.Theme, v *match.View, notes kit.Block, size kit.Size, progress float64) kit.Block {
	names, color := wordsFor(v), kit.Gold
	picture := draw.Ending{Caption: "YOU WIN", Progress: progress}
	switch {
	case v.Role == match.Watcher:
		picture.Caption = "THE END"
	case v.Role == match.BothSides && initials[names[v.Due].name] != "":
		picture.Caption = names[v.Due].short + " WINS"
	case v.Role == match.BothSides:
		picture.Caption = "VICTORY" // The lettering cannot spell every name.
	case v.Due != v.Side:
		color, picture.Caption, picture.Lost = kit.Bad, "DEFEAT", true
	}
	tally := func(side battleship.Side) string {
		intel := v.Intel(side)
		return fmt.Sprintf("%s %9s, %4s accuracy", kit.Fit(names[side].name, nameWidth, kit.Start), text.Count(intel.Shots(), "shot"), text.Percent(intel.Accuracy()))
	}
	air := kit.Gap(min(size.Height/24, 1))
	words := kit.Stack(kit.Center,
		air, kit.Text((t.Fg(color) + kit.Bold).Render(names[v.Due].wins)), air, kit.Text(tally(battleship.First), tally(battleship.Second)), notes,
		kit.Gap(1), e.buttonRow(t, v))
	size.Height -= words.Size().Height + 1
	return kit.Stack(kit.Center, kit.Gap(1), picture.Draw(t, size), words)
}

func (e *ending) buttonRow(t *kit.Theme, v *match.View) kit.Block {
	var buttons []kit.Block
	for i, b := range e.buttons(v) {
		ink := t.Fg(kit.Accent)
		if e.armed && i == e.focus {
			ink = t.Selected()
		}
		buttons = append(buttons, kit.Text(ink.Render("[ "+text.Capitalize(b.Help().Desc)+" ]")).OnClick(kit.KeyOf(b)))
	}
	var rows []kit.Block
	for row := range slices.Chunk(buttons, buttonsPerRow) {
		rows = append(rows, kit.Row(kit.Start, 2, row...))
	}
	return kit.Stack(kit.Center, rows...)
}
