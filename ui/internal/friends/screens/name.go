package screens

import (
	"errors"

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

func newNamePrompt() *prompt {
	return &prompt{
		lineEditor: newLineEditor(friends.MaxNameLength),
		question:   "What is your name?",
		about:      "The others at the table will see it.",
	}
}

// updateName takes what someone types on sitting down: a password if their seat needs one, and then a name.
func (s *party) updateName(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	s.prompt.notice = kit.Notice{}
	switch {
	case key.Matches(k, kit.Back):
		return nil, nil
	case key.Matches(k, asciiKey):
		s.Env.ASCII = !s.Env.ASCII
		return s, nil
	}
	line, entered := s.prompt.update(msg)
	if !entered {
		return s, nil
	}
	if err := kit.If(s.roster.NeedsPassword, s.Conn.SetPassword, s.setName)(line); err != nil {
		s.prompt.notice = kit.ErrorNotice(err)
		return s, nil
	}
	cmd := s.refreshRoster()
	s.chat.start(s.roster)
	s.begin()
	return s, cmd
}

func (s *party) setName(name string) error {
	if text.Name(name, friends.MaxNameLength) == "" {
		return errNoName
	}
	err := s.Conn.SetName(name)
	if err == nil {
		identitySection.Change(s.Settings, func(stored *identity) { stored.Name = name })
	}
	return err
}
