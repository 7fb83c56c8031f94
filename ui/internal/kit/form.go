package kit

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"arcade/ui/internal/lists"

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
	// Notice stands in place of the focused control's hint until the next key.
	Notice Notice
}

// FormRow is a line of a form: a label, and the controls after it.
type FormRow struct {
	Label    string
	Controls []Control
}

// Labelled returns a row of a form.
func Labelled(label string, controls ...Control) FormRow {
	return FormRow{Label: label, Controls: controls}
}

// ControlsOf returns the controls of some rows, for [Form.Update].
func ControlsOf(rows []FormRow) [][]Control {
	return lists.Map(rows, func(row FormRow) []Control { return row.Controls })
}

// invalidAnswer is an error that one control's answer has caused.
type invalidAnswer struct {
	error
	control Control
}

// Invalid returns an error that names the control which caused it, or nil if err is nil.
func Invalid(c Control, err error) error {
	if err == nil {
		return nil
	}
	return invalidAnswer{error: err, control: c}
}

// Refuse shows an error under the form. If it comes from [Invalid], its control takes the focus.
func (f *Form) Refuse(err error) {
	if invalid, ok := errors.AsType[invalidAnswer](err); ok {
		f.Focus = invalid.control
	}
	f.Notice = ErrorNotice(err)
}

// steppable is a control on which Enter selects the next value instead of confirming. A step returns
// the control that is to have the focus.
type steppable interface{ step(by int) (focus Control) }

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
	if failed, ok := msg.(OpenFailed); ok {
		f.Refuse(failed.Err)
	}
	k, isKey := msg.(Key)
	if isKey {
		f.Notice = Notice{}
	}
	field, isField := f.Focus.(*Field)
	if isField && key.Matches(k, completeKeys) && field.complete() {
		return false
	}
	// Digits, some letters and Space also move and choose, unless the control takes them as input.
	_, isDigit := k.Digit()
	isInput := (isField && k.Press.Text != "") || (isDigit && takesDigits(f.Focus))
	choice, isChoice := f.Focus.(steppable)
	switch {
	case isInput:
		f.Focus.handle(msg)
	case isChoice && key.Matches(k, Choose, Horizontal):
		f.Focus = choice.step(cmp.Or(horizontalStep(k), 1))
	case key.Matches(k, Choose):
		return true
	case key.Matches(k, Vertical):
		f.moveRows(rows, k.Step().Y)
	case key.Matches(k, Horizontal) && isButton(f.Focus):
		f.moveInRow(rows, k.Step().X)
	case key.Matches(k, NextControl):
		f.cycle(rows, 1)
	case key.Matches(k, previousControl):
		f.cycle(rows, -1)
	default:
		f.Focus.handle(msg)
	}
	return false
}

func isButton(c Control) bool {
	_, ok := c.(*Button)
	return ok
}

// moveInRow moves the focus along its row, going round at either end.
func (f *Form) moveInRow(rows [][]Control, by int) {
	for _, row := range rows {
		if slices.Contains(row, f.Focus) {
			f.cycle([][]Control{row}, by)
		}
	}
}

func takesDigits(c Control) bool {
	_, ok := c.(*Counter)
	return ok
}

// Advance moves the focus to the next text field, or to button if that comes
// first, so that Enter alone gets through a form.
func (f *Form) Advance(rows [][]Control, button Control) {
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
			if isButton(target[0]) {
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
	_, isChoice := f.Focus.(steppable)
	// These keys work but are not shown. A disabled binding still counts for IsBound.
	unlisted := EnabledIf(false, Choose)
	if takesDigits(f.Focus) {
		unlisted.SetKeys(strings.Split("0123456789 ", "")...)
	}
	if isChoice {
		enterAction = "change"
	}
	sideways := EnabledIf(!isButton(f.Focus) && f.Typing() == NotTyping, Horizontal)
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

// HintWidth is the width of the hint under a form.
const HintWidth = 78

// HintView draws the two lines under a form: the notice, or else the hint of the focused control.
func (f *Form) HintView(t *Theme) Block {
	hint := Notice{Text: f.Focus.Hint(), Color: Muted}
	if field, ok := f.Focus.(*Field); ok && field.refused {
		hint.Color = Bad
	}
	return t.Wrapped(cmp.Or(f.Notice, hint), HintWidth, 2)
}
