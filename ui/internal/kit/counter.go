package kit

import (
	"strconv"

	tea "charm.land/bubbletea/v2"
)

// Counter is a control for a small number, which is changed with the arrows or typed
// as one digit. If Max is 10, the digit 0 means 10, so that typing "10" works.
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
		value = c.Value + horizontalStep(msg)
	}
	if value >= c.Min && value <= c.Max {
		c.Value = value
	}
}

func (c *Counter) view(t *Theme, focused bool) Block {
	return controlStepper(t, c, strconv.Itoa(c.Value), focused)
}
