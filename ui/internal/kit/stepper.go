package kit

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// horizontalStep returns -1 for a key that means left, 1 for right, and 0 for any other message.
func horizontalStep(msg tea.Msg) int {
	if k, ok := msg.(Key); ok && key.Matches(k, Horizontal) {
		return k.Step().X
	}
	return 0
}

// controlStepper draws a control as a stepper whose arrows, when clicked, focus the
// control and press the left or right key on it.
func controlStepper(t *Theme, c Control, value string, focused bool) Block {
	left := controlClick{control: c, key: Key{name: "left"}}
	right := controlClick{control: c, key: Key{name: "right"}}
	return t.Stepper(value, focused, left, right)
}

// Stepper draws a value between two arrows that send a message when clicked.
func (t *Theme) Stepper(value string, focused bool, left, right tea.Msg) Block {
	arrowInk := t.Fg(Border)
	var valueInk Ink
	if focused {
		arrowInk = t.Fg(Accent) + Bold
		valueInk = t.Selected()
	}
	return Row(Start, 0,
		Text(arrowInk.Render("‹")).OnClick(left),
		Text(valueInk.Render(" "+value+" ")+arrowInk.Render("›")).OnClick(right))
}
