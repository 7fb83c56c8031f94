package kit

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// Option is one value of a Choice.
type Option[T comparable] struct {
	Value              T
	Label, Description string
}

// Choice is a control for one of a few values.
type Choice[T comparable] struct {
	options []Option[T]
	chosen  int
}

// NewChoice returns a choice set to a value, or to its first if it has no such.
func NewChoice[T comparable](value T, options ...Option[T]) *Choice[T] {
	c := &Choice[T]{}
	c.SetOptions(value, options...)
	return c
}

// SetOptions replaces the options, and sets the choice.
func (c *Choice[T]) SetOptions(value T, options ...Option[T]) {
	c.options = options
	c.Set(value)
}

// Set chooses a value, or the first if there is no such.
func (c *Choice[T]) Set(value T) {
	c.chosen = max(0, slices.IndexFunc(c.options, func(o Option[T]) bool { return o.Value == value }))
}

// NewSwitch returns a choice of off or on.
func NewSwitch(on bool, meaning string) *Choice[bool] {
	return NewChoice(on, Option[bool]{false, "Off", meaning}, Option[bool]{true, "On ", meaning})
}

// Value returns the value chosen.
func (c *Choice[T]) Value() T { return c.options[c.chosen].Value }

// Hint implements Control.
func (c *Choice[T]) Hint() string { return c.options[c.chosen].Description }

func (c *Choice[T]) handle(msg tea.Msg) { c.step(horizontalStep(msg)) }

func (c *Choice[T]) step(by int) { c.chosen = Wrap(c.chosen+by, len(c.options)) }

func (c *Choice[T]) view(t *Theme, focused bool) Block {
	return controlStepper(t, c, c.options[c.chosen].Label, focused)
}
