package kit

import (
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Counter is a control for a small number, stepped or typed as one digit. If it goes up
// to ten, 0 is ten, so that typing "10" works.
type Counter struct {
	Value, Min, Max int
	Description     string
}

// Hint implements Control.
func (c *Counter) Hint() string { return c.Description }

func (c *Counter) handle(msg tea.Msg) {
	k, _ := msg.(Key)
	value, typed := k.Digit()
	if typed && value == 0 && c.Max == 10 {
		value = 10
	}
	if !typed {
		value = c.Value + sidestep(msg)
	}
	if value >= c.Min && value <= c.Max {
		c.Value = value
	}
}

func (c *Counter) view(t *Theme, focused bool) Block {
	return stepper(t, c, strconv.Itoa(c.Value), focused)
}

func sidestep(msg tea.Msg) int {
	if k, ok := msg.(Key); ok && key.Matches(k, Sideways) {
		return k.Step().X
	}
	return 0
}

func stepper(t *Theme, c Control, value string, focused bool) Block {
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
