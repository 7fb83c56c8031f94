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
	return t.Button(b.Label, focused).OnClick(controlClick{control: b, key: KeyOf(Choose)})
}

// Button draws a label as a button.
func (t *Theme) Button(label string, focused bool) Block {
	return Text(If(focused, t.Selected(), t.Fg(Accent)).Render("[ " + label + " ]"))
}

// KeyButton draws a binding as a button that presses its key.
func (t *Theme) KeyButton(b key.Binding) Block {
	bracketInk := t.Fg(Border)
	label := (t.Fg(Accent) + Bold).Render(b.Help().Key) + " " + text.Capitalize(b.Help().Desc)
	return Text(bracketInk.Render("[ ") + label + bracketInk.Render(" ]")).OnClick(KeyOf(b))
}

// ButtonRow returns a row of a form that has only a button.
func ButtonRow(label, description string) FormRow {
	return Labelled("", &Button{Label: label, Description: description})
}
