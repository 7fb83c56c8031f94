package screens

import (
	"cmp"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	// hintWidth is the width of the hint under a form.
	hintWidth = 78

	nameFieldWidth   = 16
	numberFieldWidth = 4
	weekFieldWidth   = 5
	optionFieldWidth = 15
	wideFieldWidth   = 40
)

// labelledControl is a control with the label that stands before it.
type labelledControl struct {
	label   string
	control kit.Control
}

// controlRows puts each control on a row of its own, for [kit.Form].
func controlRows(controls []labelledControl) [][]kit.Control {
	var rows [][]kit.Control
	for _, c := range controls {
		rows = append(rows, []kit.Control{c.control})
	}
	return rows
}

// dialog is a short form in a panel, with one control on each line. A screen embeds it, and passes
// in the controls that are shown, which may change with the answers. The last control must be a
// button, unless it is the only control.
type dialog struct {
	form   kit.Form
	notice kit.Notice
}

func (d *dialog) keys() []key.Binding {
	return append(d.form.Keys("next"), kit.WithAction(kit.Back, "cancel"))
}

// updateForm passes a message to the form, and reports whether that submitted it: a button was
// pressed, or the only control was confirmed.
func (d *dialog) updateForm(controls []labelledControl, msg tea.Msg) (submitted bool) {
	if _, isKey := msg.(kit.Key); isKey {
		d.notice = kit.Notice{}
	}
	rows := controlRows(controls)
	if !d.form.Update(rows, msg) {
		return false
	}
	if _, onButton := d.form.Focus.(*kit.Button); onButton || len(controls) == 1 {
		return true
	}
	lastButton := controls[len(controls)-1].control.(*kit.Button)
	d.form.Advance(rows, lastButton)
	return false
}

// showError shows an error under the form, and moves the focus to the control that caused it.
func (d *dialog) showError(at kit.Control, err error) {
	d.form.Focus = at
	d.notice = kit.ErrorNotice(err)
}

// viewForm draws the form, with an empty line between its controls if there is room for that.
func (d *dialog) viewForm(f kit.Frame, title string, controls []labelledControl) kit.Block {
	const otherLines = 6
	t := f.Theme
	spacing := kit.If(2*len(controls)+otherLines <= f.Height, 1, 0)
	labelWidth := 0
	for _, c := range controls {
		labelWidth = max(labelWidth, text.Width(c.label)+2)
	}
	lines := []kit.Block{kit.Gap(1)}
	for _, c := range controls {
		lines = append(lines, d.form.Labelled(t, c.label, labelWidth, c.control), kit.Gap(spacing))
	}
	lines = append(lines, kit.Gap(1-spacing))
	body := kit.Stack(kit.Start, lines...).Pad(2, 0)
	body = body.Widen(max(body.Size().Width, text.Width(title)+4), kit.Center)
	return kit.Stack(kit.Center, t.Panel(kit.Border, title, body), kit.Gap(1), hintView(t, d.notice, d.form.Focus))
}

// hintView draws the two lines under a form: the notice if there is one, and otherwise the hint of
// the control that has the focus.
func hintView(t *kit.Theme, notice kit.Notice, focus kit.Control) kit.Block {
	hint := kit.Notice{Text: focus.Hint(), Color: kit.Muted}
	if field, ok := focus.(*kit.Field); ok && field.Refused() {
		hint.Color = kit.Bad
	}
	return t.Wrapped(cmp.Or(notice, hint), hintWidth, 2)
}
