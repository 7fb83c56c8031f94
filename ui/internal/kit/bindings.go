package kit

import (
	"slices"

	"charm.land/bubbles/v2/key"
)

// Bind makes a binding whose help shows as "label action".
func Bind(label, action string, keys ...string) key.Binding {
	return key.NewBinding(key.WithKeys(keys...), key.WithHelp(label, action))
}

// AnyKey is a wildcard for a binding's keys. While the binding is enabled, [IsBound]
// counts every key as bound.
const AnyKey = "any"

// IsBound reports whether any of the bindings has the key k. A disabled binding
// counts too, except through [AnyKey].
func IsBound(k Key, bindings ...key.Binding) bool {
	for _, b := range bindings {
		if slices.Contains(b.Keys(), k.name) {
			return true
		}
		if b.Enabled() && slices.Contains(b.Keys(), AnyKey) {
			return true
		}
	}
	return false
}

// WithAction returns a copy of b whose help describes a different action.
func WithAction(b key.Binding, action string) key.Binding {
	b.SetHelp(b.Help().Key, action)
	return b
}

// EnabledIf returns a copy of b that is enabled or disabled. A disabled binding
// matches no key and is left out of the help.
func EnabledIf(enabled bool, b key.Binding) key.Binding {
	b.SetEnabled(enabled)
	return b
}

// Bindings that mean the same on every screen.
var (
	Choose     = Bind("enter", "choose", "enter", "5", "space")
	Back       = Bind("esc", "back", "esc")
	ToMenu     = WithAction(Back, "menu")
	Leave      = WithAction(Back, "leave") // For a game in play, since an invited guest has no menu to go to.
	Quit       = Bind("q", "quit", "q")
	Vertical   = Bind("↑↓", "move", "down", "up", "2", "8")
	Horizontal = Bind("←→", "change", "right", "left", "6", "4")
	Arrows     = Bind("←↓↑→", "move", "right", "left", "down", "up", "6", "4", "2", "8")
	Diagonals  = Bind("7 9 1 3", "move diagonally", "3", "1", "9", "7")
)
