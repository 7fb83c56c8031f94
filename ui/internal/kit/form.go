package kit

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Control is one thing to fill in on a form.
type Control interface {
	// Hint says in a line what the control, as it is now set, means.
	Hint() string
	handle(tea.Msg)
	view(t *Theme, focused bool) Block
}

// Form moves the focus among controls. The screen owns the controls and their
// layout, so rows can come and go as the answers change.
type Form struct {
	Focus Control
}

// steppable is a control that Enter moves on to its next value.
type steppable interface{ step(by int) }

// controlClick focuses a control and then presses a key on it.
type controlClick struct {
	control Control
	key     Key
}

// NextControl moves the focus on, once there is nothing to complete.
var NextControl = Bind("tab", "next field", "tab")

var (
	completeKeys    = Bind("tab", "complete", "tab", "right")
	previousControl = Bind("shift+tab", "previous field", "shift+tab")
	enterKey        = Bind("enter", "next", "enter")
)

// Update takes a message for controls laid out in rows, and reports whether the
// one in focus was confirmed.
func (f *Form) Update(rows [][]Control, msg tea.Msg) (confirmed bool) {
	if click, ok := msg.(controlClick); ok {
		f.Focus, msg = click.control, click.key
	}
	k, _ := msg.(Key)
	_, isDigit := k.Digit()
	isData := f.Typing() != NotTyping && k.Press.Text != "" || isDigit && takesDigits(f.Focus)
	switch field, isField := f.Focus.(*Field); {
	case isField && key.Matches(k, completeKeys) && field.complete():
	case isData:
		f.Focus.handle(msg)
	case key.Matches(k, Choose):
		choice, isChoice := f.Focus.(steppable)
		if isChoice {
			choice.step(1)
		}
		return !isChoice
	case key.Matches(k, Vertical):
		f.moveRows(rows, k.Step().Y)
	case key.Matches(k, NextControl):
		f.cycle(rows, 1)
	case key.Matches(k, previousControl):
		f.cycle(rows, -1)
	default:
		f.Focus.handle(msg)
	}
	return false
}

func takesDigits(c Control) bool {
	_, ok := c.(*Counter)
	return ok
}

// Advance moves the focus on to the next text field, or to the button if it comes
// first, so that Enter alone gets through a form.
func (f *Form) Advance(rows [][]Control, button *Button) {
	f.cycle(rows, 1)
	for f.Typing() == NotTyping && f.Focus != button {
		f.cycle(rows, 1)
	}
}

// moveRows moves the focus down so many rows, keeping to its column if it can. Buttons
// are in no column: the first is the usual one, and Enter is likely to follow.
func (f *Form) moveRows(rows [][]Control, by int) {
	for y, row := range rows {
		if x := slices.Index(row, f.Focus); x >= 0 {
			target := rows[Wrap(y+by, len(rows))]
			if _, isButton := target[0].(*Button); isButton {
				x = 0
			}
			f.Focus = target[Clamp(x, len(target))]
			return
		}
	}
}

func (f *Form) cycle(rows [][]Control, by int) {
	all := slices.Concat(rows...)
	f.Focus = all[Wrap(slices.Index(all, f.Focus)+by, len(all))]
}

// Typing reports whether the focus is in a text field.
func (f *Form) Typing() Typing {
	switch field, ok := f.Focus.(*Field); {
	case !ok:
		return NotTyping
	case field.Value() == "" || field.suggested:
		return TypingEmpty
	default:
		return TypingText
	}
}

// Keys returns the keys that work on the control in focus, given what Enter does.
func (f *Form) Keys(enterAction string) []key.Binding {
	_, isButton := f.Focus.(*Button)
	_, isChoice := f.Focus.(steppable)
	unlisted := EnabledIf(false, Choose)
	if takesDigits(f.Focus) {
		unlisted.SetKeys(strings.Split("0123456789 ", "")...)
	}
	if isChoice {
		enterAction = "change"
	}
	return []key.Binding{
		unlisted, Vertical, EnabledIf(!isButton && f.Typing() == NotTyping, Sideways), NextControl, WithAction(enterKey, enterAction),
	}
}

// View draws a control.
func (f *Form) View(t *Theme, c Control) Block {
	return c.view(t, c == f.Focus).OnClick(controlClick{control: c})
}

// Labelled draws a control after a label of a fixed width.
func (f *Form) Labelled(t *Theme, label string, width int, c Control) Block {
	ink := t.Fg(Muted)
	if c == f.Focus {
		ink = Bold
	}
	return Row(Start, 0, Line(ink.Render(label), width, Start).OnClick(controlClick{control: c}), f.View(t, c))
}
