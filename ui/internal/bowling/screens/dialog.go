package screens

import (
	"cmp"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const hintWidth = 78

// labelledControl is a control with the words before it.
type labelledControl struct {
	label   string
	control kit.Control
}

func rowsOf(controls []labelledControl) (rows [][]kit.Control) {
	for _, c := range controls {
		rows = append(rows, []kit.Control{c.control})
	}
	return rows
}

// dialog is a short form in a panel, a control to a line.
type dialog struct {
	form   kit.Form
	notice kit.Notice
}

func (d *dialog) keys() []key.Binding {
	return append(d.form.Keys("next"), kit.WithAction(kit.Back, "cancel"))
}

// update reports whether the form is done: a button was pressed, or its only control confirmed.
func (d *dialog) update(shown []labelledControl, msg tea.Msg) (done bool) {
	if _, isKey := msg.(kit.Key); isKey {
		d.notice = kit.Notice{}
	}
	if !d.form.Update(rowsOf(shown), msg) {
		return false
	}
	if _, pressed := d.form.Focus.(*kit.Button); pressed || len(shown) == 1 {
		return true
	}
	d.form.Advance(rowsOf(shown), shown[len(shown)-1].control.(*kit.Button))
	return false
}

func (d *dialog) refuse(at kit.Control, err error) { d.form.Focus, d.notice = at, kit.ErrorNotice(err) }

func (d *dialog) view(t *kit.Theme, title string, shown []labelledControl) kit.Block {
	labels := 0
	for _, row := range shown {
		labels = max(labels, len(row.label)+2)
	}
	parts := []kit.Block{kit.Gap(1)}
	for _, row := range shown {
		parts = append(parts, d.form.Labelled(t, row.label, labels, row.control), kit.Gap(1))
	}
	body := kit.Stack(kit.Start, parts...).Pad(2, 0)
	body = body.Widen(max(body.Size().Width, text.Width(title)+4), kit.Center)
	return kit.Stack(kit.Center, t.Panel(kit.Border, title, body), kit.Gap(1), hintLine(t, d.notice, d.form.Focus))
}

func hintLine(t *kit.Theme, notice kit.Notice, focus kit.Control) kit.Block {
	hint := kit.Notice{Text: focus.Hint(), Color: kit.Muted}
	if field, ok := focus.(*kit.Field); ok && field.Refused() {
		hint.Color = kit.Bad
	}
	return t.Wrapped(cmp.Or(notice, hint), hintWidth, 2)
}
