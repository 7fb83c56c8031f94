package screens

import (
	"cmp"
	"strings"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// lineEditor is a form of one text field.
type lineEditor struct {
	form  kit.Form
	field *kit.Field
}

func newLineEditor(maxLength int) lineEditor {
	const maxWidth = 60
	field := kit.NewField("", "", "", min(maxLength+2, maxWidth))
	field.MaxLength = maxLength
	return lineEditor{form: kit.Form{Focus: field}, field: field}
}

// update returns the text, safe to send to others, and whether Enter was pressed.
func (e *lineEditor) update(msg tea.Msg) (line string, entered bool) {
	entered = e.form.Update([][]kit.Control{{e.field}}, msg)
	return strings.TrimSpace(text.Sanitize(e.field.Value())), entered
}

func (e *lineEditor) view(t *kit.Theme) kit.Block { return e.form.View(t, e.field).WithoutClicks() }

// prompt is a page that asks for one line.
type prompt struct {
	lineEditor
	question, about string
	notice          kit.Notice
}

func (p *prompt) view(t *kit.Theme) kit.Block {
	const width = 56
	message := cmp.Or(p.notice, kit.Notice{Text: cmp.Or(p.field.Hint(), p.about), Color: kit.Muted})
	body := kit.Stack(kit.Center, p.lineEditor.view(t), kit.Gap(1), t.Paragraph(message, width))
	return t.Panel(kit.Accent, p.question, body.Pad(2, 1))
}
