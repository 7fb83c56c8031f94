package kit

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

func horizontalStep(msg tea.Msg) int {
	if k, ok := msg.(Key); ok && key.Matches(k, Sideways) {
		return k.Step().X
	}
	return 0
}

func controlStepper(t *Theme, c Control, value string, focused bool) Block {
	return t.Stepper(value, focused, controlClick{c, Key{name: "left"}}, controlClick{c, Key{name: "right"}})
}

// Stepper draws a value between two arrows that send a message when clicked.
func (t *Theme) Stepper(value string, focused bool, left, right tea.Msg) Block {
	arrows, ink := t.Fg(Border), Ink("")
	if focused {
		arrows, ink = t.Fg(Accent)+Bold, t.Selected()
	}
	return Row(Start, 0,
		Text(arrows.Render("‹")).OnClick(left),
		Text(ink.Render(" "+value+" ")+arrows.Render("›")).OnClick(right))
}
