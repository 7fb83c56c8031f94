package kit

import (
	"slices"

	"charm.land/bubbles/v2/key"
)

// Bind makes a binding whose help shows as "label action".
func Bind(label, action string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, action))
}

// AnyKey among a binding's keys says that every key has a meaning while it shows.
const AnyKey = "any"

// IsBound reports whether a key has a meaning among some bindings, even one that does
// not work just now.
func IsBound(k Key, bindings ...key.Binding) bool {
	return slices.ContainsFunc(bindings, func(b key.Binding) bool {
		return slices.Contains(b.Keys(), k.name) || b.Enabled() && slices.Contains(b.Keys(), AnyKey)
	})
}

// WithAction returns a binding with its action worded for one screen.
func WithAction(b key.Binding, action string) key.Binding {
	b.SetHelp(b.Help().Key, action)
	return b
}

// EnabledIf returns a binding that is shown only while it works.
func EnabledIf(works bool, b key.Binding) key.Binding {
	b.SetEnabled(works)
	return b
}

// Bindings that mean the same on every screen.
var (
	Choose   = Bind("enter", "choose", "enter", "5", "space")
	Back     = Bind("esc", "back", "esc")
	ToMenu   = WithAction(Back, "menu")
	Leave    = WithAction(Back, "leave") // A game in play: an invited guest has no menu to go to.
	Quit     = Bind("q", "quit", "q")
	Vertical = Bind("↑↓", "move", "down", "up", "2", "8", "j", "k")
	Sideways = Bind("←→", "change", "right", "left", "6", "4")
	Arrows   = Bind("←↓↑→ 4286", "move", "right", "left", "down", "up", "6", "4", "2", "8")
	Corners  = Bind("7 9 1 3", "move diagonally", "3", "1", "9", "7")
)

// Confirm is the answer to a question that destroys something. Any other key is no.
var (
	Confirm = Bind("y", "yes", "y")
	Cancel  = Bind("any other key", "no", "n", AnyKey)
)
