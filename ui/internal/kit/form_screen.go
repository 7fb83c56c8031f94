package kit

import (
	"cmp"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/text"
)

// FormScreen is a form in a panel, as a screen of its own. Enter goes from field to field, and submits
// the form on a button. The last control must be a button, unless it is the only control.
type FormScreen struct {
	Form
	// About has the screen's title, status, help and feed, and its keys if those are not the usual ones.
	About   Info
	Heading string
	// Rows returns the rows to show, having first fitted them to the answers so far.
	Rows func() []FormRow
	// Submit checks the answers, and returns the screen to show next. An error keeps the form in
	// front: see [Form.Refuse].
	Submit func() (Screen, error)
	Back   Screen
	// Layout, if set, draws what is inside the panel.
	Layout func(Frame) Block
}

// NewFormScreen returns a form that has the same rows whatever the answers, unless Rows is replaced.
func NewFormScreen(about Info, heading string, back Screen, rows ...FormRow) *FormScreen {
	return &FormScreen{About: about, Heading: heading, Back: back, Rows: func() []FormRow { return rows }}
}

// currentRows is Rows, and gives the focus to the first control if none has it.
func (s *FormScreen) currentRows() []FormRow {
	rows := s.Rows()
	s.Focus = cmp.Or(s.Focus, rows[0].Controls[0])
	return rows
}

// Init implements Screen.
func (s *FormScreen) Init() tea.Cmd { return nil }

// Info implements Screen.
func (s *FormScreen) Info() Info {
	s.currentRows()
	info := s.About
	if info.Keys == nil {
		info.Keys = append(s.Keys("next"), WithAction(Back, "cancel"))
	}
	info.Typing = s.Typing()
	return info
}

// Update implements Screen.
func (s *FormScreen) Update(msg tea.Msg) (Screen, tea.Cmd) {
	if k, _ := msg.(Key); key.Matches(k, Back) {
		return s.Back, nil
	}
	rows := ControlsOf(s.currentRows())
	if !s.Form.Update(rows, msg) {
		return s, nil
	}
	if !isButton(s.Focus) && len(rows) > 1 {
		s.Advance(rows, rows[len(rows)-1][0])
		return s, nil
	}
	next, err := s.Submit()
	if err != nil {
		s.Refuse(err)
		return s, nil
	}
	return next, nil
}

// View implements Screen.
func (s *FormScreen) View(f Frame) Block {
	layout := s.Layout
	if layout == nil {
		layout = s.listRows
	}
	return Stack(Center, f.Panel(Border, s.Heading, layout(f)), Gap(1), s.HintView(f.Theme))
}

// listRows draws each row's first control, with an empty line between them if there is room for that.
func (s *FormScreen) listRows(f Frame) Block {
	const otherLines = 6
	rows := s.currentRows()
	spacing := If(2*len(rows)+otherLines <= f.Height, 1, 0)
	labelWidth := 0
	for _, row := range rows {
		labelWidth = max(labelWidth, text.Width(row.Label)+2)
	}
	lines := []Block{Gap(1)}
	for _, row := range rows {
		lines = append(lines, s.Labelled(f.Theme, row.Label, labelWidth, row.Controls[0]), Gap(spacing))
	}
	body := Stack(Start, append(lines, Gap(1-spacing))...).Pad(2, 0)
	return body.Widen(max(body.width, text.Width(s.Heading)+4), Center)
}
