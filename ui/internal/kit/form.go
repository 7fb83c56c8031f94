package kit

import (
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"
)

// Control is one thing to fill in on a form.
type Control interface {
	// Hint returns one line that explains the control's current value.
	Hint() string
	handle(tea.Msg)
	view(t *Theme, focused bool) Block
}

// Form moves the focus among controls. The screen owns the controls and their
// layout, so rows can come and go as the answers change.
type Form struct {
	Focus Control
}

// steppable is a control on which Enter selects the next value instead of confirming.
type steppable interface{ step(by int) }

// controlClick is the message for a click on a control. The form focuses the control
// and then handles key, which may be the zero Key, as if it had been pressed.
type controlClick struct {
	control Control
	key     Key
}

// NextControl moves the focus to the next control. In a field that has a completion,
// the same key completes the text instead.
var NextControl = Bind("tab", "next field", "tab")

var (
	completeKeys    = Bind("tab", "complete", "tab", "right")
	previousControl = Bind("shift+tab", "previous field", "shift+tab")
	enterKey        = Bind("enter", "next", "enter")
)

// Update handles a message for the controls, which are given row by row as they are
// laid out. It reports whether the focused control was confirmed.
func (f *Form) Update(rows [][]Control, msg tea.Msg) (confirmed bool) {
	if click, ok := msg.(controlClick); ok {
		f.Focus = click.control
		msg = click.key
	}
	k, _ := msg.(Key)
	field, isField := f.Focus.(*Field)
	if isField && key.Matches(k, completeKeys) && field.complete() {
		return false
	}
	// Digits, some letters and Space also move and choose, unless the control takes them as input.
	_, isDigit := k.Digit()
	isInput := (isField && k.Press.Text != "") || (isDigit && takesDigits(f.Focus))
	switch {
	case isInput:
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

// Advance moves the focus to the next text field, or to button if that comes
// first, so that Enter alone gets through a form.
func (f *Form) Advance(rows [][]Control, button *Button) {
	f.cycle(rows, 1)
	for f.Typing() == NotTyping && f.Focus != button {
		f.cycle(rows, 1)
	}
}

// moveRows moves the focus down by a number of rows, or up if it is negative, and keeps
// to the same column if it can. In a row of buttons the focus goes to the first, since
// that is the default and the user is likely to press Enter next.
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

// cycle moves the focus by a number of controls in reading order, going round at either end.
func (f *Form) cycle(rows [][]Control, by int) {
	all := slices.Concat(rows...)
	f.Focus = all[Wrap(slices.Index(all, f.Focus)+by, len(all))]
}

// Typing reports whether the focus is in a text field, and whether anything has been typed there.
func (f *Form) Typing() Typing {
	field, isField := f.Focus.(*Field)
	switch {
	case !isField:
		return NotTyping
	case field.Value() == "" || field.suggested:
		return TypingEmpty
	default:
		return TypingText
	}
}

// Keys returns the bindings that work on the focused control. enterAction is the help
// for Enter, except on a choice, where Enter always changes the value.
func (f *Form) Keys(enterAction string) []key.Binding {
	_, isButton := f.Focus.(*Button)
	_, isChoice := f.Focus.(steppable)
	// These keys work but are not shown. A disabled binding still counts for IsBound.
	unlisted := EnabledIf(false, Choose)
	if takesDigits(f.Focus) {
		unlisted.SetKeys(strings.Split("0123456789 ", "")...)
	}
	if isChoice {
		enterAction = "change"
	}
	sideways := EnabledIf(!isButton && f.Typing() == NotTyping, Horizontal)
	return []key.Binding{unlisted, Vertical, sideways, NextControl, WithAction(enterKey, enterAction)}
}

// View draws a control, which takes the focus when it is clicked.
func (f *Form) View(t *Theme, c Control) Block {
	return c.view(t, c == f.Focus).OnClick(controlClick{control: c})
}

// Labelled draws a control after a label of a fixed width.
func (f *Form) Labelled(t *Theme, label string, width int, c Control) Block {
	ink := t.Fg(Muted)
	if c == f.Focus {
		ink = Bold
	}
	labelBlock := Line(ink.Render(label), width, Start).OnClick(controlClick{control: c})
	return Row(Start, 0, labelBlock, f.View(t, c))
}
