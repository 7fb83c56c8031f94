package screens

import (
	"cmp"
	"errors"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/friends"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// identitySection keeps the name that a player goes by among friends.
const identitySection store.Section[identity] = "player"

type identity struct {
	Name string `json:"name"`
}

var nameKeys = []key.Binding{kit.Bind("enter", "join", "enter"), kit.Leave, asciiKey}

var errNoName = errors.New("type a name, so that the others know who you are")

// namePrompt asks someone who has just come what to call them.
type namePrompt struct {
	lineEditor
	notice kit.Notice
}

func (s *party) updateName(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	s.name.notice = kit.Notice{}
	switch {
	case key.Matches(k, kit.Back):
		return nil, nil
	case key.Matches(k, asciiKey):
		s.Env.ASCII = !s.Env.ASCII
		return s, nil
	}
	name, entered := s.name.update(msg)
	if !entered {
		return s, nil
	}
	err := errNoName
	if text.Name(name, friends.MaxNameLength) != "" {
		err = s.Conn.SetName(name)
	}
	if err != nil {
		s.name.notice = kit.ErrorNotice(err)
		return s, nil
	}
	identitySection.Change(s.Settings, func(stored *identity) { stored.Name = name })
	s.name = nil // Its text field would take as much memory as all the rest of the screen.
	cmd := s.refreshRoster()
	s.chat.start(s.roster)
	s.begin()
	return s, cmd
}

func (p *namePrompt) view(t *kit.Theme) kit.Block {
	const width = 56
	hint := kit.Notice{Text: cmp.Or(p.field.Hint(), "The others at the table will see it."), Color: kit.Muted}
	message := kit.Line(t.Notice(hint), width, kit.Center)
	if p.notice.Text != "" {
		message = t.Paragraph(p.notice, width)
	}
	body := kit.Stack(kit.Center, p.lineEditor.view(t), kit.Gap(1), message)
	return t.Panel(kit.Accent, "What is your name?", body.Pad(2, 1))
}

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
