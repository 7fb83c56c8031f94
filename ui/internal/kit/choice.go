package kit

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"
)

// Option is one value of a Choice.
type Option[T comparable] struct {
	Value              T
	Label, Description string
	// Next, if set, takes the focus when the player picks the option, so that they can type on.
	Next Control
}

// Choice is a control for one of a few values.
type Choice[T comparable] struct {
	options []Option[T]
	chosen  int
}

// NewChoice returns a choice set to value, or to the first option if none has that value.
func NewChoice[T comparable](value T, options ...Option[T]) *Choice[T] {
	c := &Choice[T]{}
	c.SetOptions(value, options...)
	return c
}

// SetOptions replaces the options, and then chooses value as [Choice.Set] does.
func (c *Choice[T]) SetOptions(value T, options ...Option[T]) {
	c.options = options
	c.Set(value)
}

// Set chooses the option that has the given value, or the first option if none has.
func (c *Choice[T]) Set(value T) {
	index := slices.IndexFunc(c.options, func(o Option[T]) bool { return o.Value == value })
	c.chosen = max(index, 0)
}

// NewSwitch returns a choice of off or on.
func NewSwitch(on bool, description string) *Choice[bool] {
	return NewChoice(on,
		Option[bool]{Value: false, Label: "Off", Description: description},
		Option[bool]{Value: true, Label: "On ", Description: description},
	)
}

// Value returns the value chosen.
func (c *Choice[T]) Value() T { return c.options[c.chosen].Value }

// Hint implements Control.
func (c *Choice[T]) Hint() string { return c.options[c.chosen].Description }

func (c *Choice[T]) handle(tea.Msg) {}

func (c *Choice[T]) step(by int) (focus Control) {
	c.chosen = Wrap(c.chosen+by, len(c.options))
	return cmp.Or(c.options[c.chosen].Next, Control(c))
}

func (c *Choice[T]) view(t *Theme, focused bool) Block {
	return controlStepper(t, c, c.options[c.chosen].Label, focused)
}
