package kit

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/text"
)

// Button is a control with no value. Pressing or clicking it makes [Form.Update] report
// that it was confirmed.
type Button struct {
	Label, Description string
}

// Hint implements Control.
func (b *Button) Hint() string { return b.Description }

func (b *Button) handle(tea.Msg) {}

func (b *Button) view(t *Theme, focused bool) Block {
	ink := t.Fg(Accent)
	if focused {
		ink = t.Selected()
	}
	return Text(ink.Render("[ " + b.Label + " ]")).OnClick(controlClick{control: b, key: KeyOf(Choose)})
}

// KeyButton draws a binding as a button that presses its key.
func (t *Theme) KeyButton(b key.Binding) Block {
	bracketInk := t.Fg(Border)
	label := (t.Fg(Accent) + Bold).Render(b.Help().Key) + " " + text.Capitalize(b.Help().Desc)
	return Text(bracketInk.Render("[ ") + label + bracketInk.Render(" ]")).OnClick(KeyOf(b))
}
