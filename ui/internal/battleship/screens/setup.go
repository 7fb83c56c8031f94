package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	setupWidth       = 74
	setupButtonWidth = 13
)

var levelDescriptions = map[match.Level]string{
	match.Easy:    "Fires at random",
	match.Normal:  "Hunts at random, then follows a hit along its line",
	match.Hard:    "Fires where the most placements fit",
	match.Admiral: "Weighs whole fleets, learns your habits, hides well",
}

// opponent is a button that starts a game at this keyboard: against a level, or between two players.
type opponent struct {
	*kit.Button
	level      match.Level
	twoPlayers bool
}

// setup is the screen that asks for the options, and then for an opponent.
type setup struct {
	Screens
	form kit.Form
	// opponents has a button for each level, and last the button for two players.
	opponents []opponent
	friend    *kit.Button
	notice    kit.Notice
	options   options
	// players are the fields for the names of two players.
	players [2]*kit.Field
}

// newSetup returns the screen with the player's last choices filled in.
func newSetup(screens Screens) *setup {
	preferences := screens.Lobby.Preferences()
	last := preferences.Setup
	s := &setup{Screens: screens, options: newOptions(last.Options)}
	for i, name := range preferences.Players {
		s.players[i] = kit.NewField(name, match.DefaultNames[i], "", nameWidth+3)
	}
	newButton := func(label, description string) *kit.Button {
		return &kit.Button{Label: kit.Fit(label, setupButtonWidth, kit.Start), Description: description}
	}
	for _, level := range match.Levels() {
		button := newButton(text.Capitalize(level.String()), levelDescriptions[level])
		s.opponents = append(s.opponents, opponent{Button: button, level: level})
	}
	twoPlayers := newButton("Two players", "Two people take turns at this keyboard")
	s.opponents = append(s.opponents, opponent{Button: twoPlayers, twoPlayers: true})
	s.friend = newButton("Play a friend", "At another keyboard, with nothing but ssh")
	for _, o := range s.opponents {
		if o.twoPlayers == last.TwoPlayers && (o.twoPlayers || o.level == last.Level) {
			s.form.Focus = o.Button
		}
	}
	return s
}

// SetUpWithFriend opens the set-up with the focus on the button that invites a friend.
func (s Screens) SetUpWithFriend() kit.Screen {
	screen := newSetup(s)
	screen.form.Focus = screen.friend
	return screen
}

func (s *setup) Init() tea.Cmd { return nil }

func (s *setup) Info() kit.Info {
	enterAction := "play"
	if s.form.Focus == s.friend {
		enterAction = "invite"
	}
	return kit.Info{
		Title:  Title,
		Status: "New game",
		Keys:   append(s.form.Keys(enterAction), kit.WithAction(leaveKey, "menu")),
		Typing: s.form.Typing(),
		Help:   helpText(match.Setup{Options: s.options.value()}, assets.FiringHelp+assets.AssistanceHelp),
	}
}

// rows returns the form's controls as the focus moves through them.
func (s *setup) rows() [][]kit.Control {
	rows := s.options.rows()
	for _, o := range s.opponents {
		row := []kit.Control{o.Button}
		if o.twoPlayers {
			row = append(row, s.players[0], s.players[1])
		}
		rows = append(rows, row)
	}
	return append(rows, []kit.Control{s.friend})
}

func (s *setup) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
		return s, nil
	case kit.Key:
		typing := s.form.Typing() != kit.NotTyping // In a name, X is a letter and does not leave.
		if key.Matches(msg, kit.Back) || (key.Matches(msg, leaveKey) && !typing) {
			return nil, nil
		}
		twoPlayers := s.opponents[len(s.opponents)-1]
		if s.form.Focus == twoPlayers.Button && msg.Step().X > 0 {
			s.form.Focus = s.players[0]
			return s, nil
		}
	}
	confirmed := s.form.Update(s.rows(), msg)
	s.options.keepExclusive(s.form.Focus)
	if confirmed {
		return s.confirm(), nil
	}
	return s, nil
}

// confirm acts on the control that has the focus, and returns the next screen.
func (s *setup) confirm() kit.Screen {
	if s.form.Focus == s.friend {
		s.notice = kit.Notice{}
		return s.Env.Invite(s, s.Lobby.HostPlan(s.options.value()))
	}
	for _, o := range s.opponents {
		if s.form.Focus == o.Button || (o.twoPlayers && s.form.Focus == s.players[1]) {
			return s.start(o)
		}
	}
	s.form.Focus = s.players[1] // Enter in the first name moves on to the second.
	return s
}

func (s *setup) start(against opponent) kit.Screen {
	if against.twoPlayers {
		names := [2]string{s.players[0].Value(), s.players[1].Value()}
		if err := s.Lobby.SetPlayerNames(names); err != nil {
			s.notice = kit.ErrorNotice(err)
			s.form.Focus = s.players[1]
			return s
		}
	}
	chosen := match.Setup{Level: against.level, TwoPlayers: against.twoPlayers, Options: s.options.value()}
	s.Lobby.RememberSetup(chosen)
	return s.Begin(chosen)
}

// nameFields draws the two players' names. They replace the description of the button for two
// players while its row has the focus.
func (s *setup) nameFields(t *kit.Theme) kit.Block {
	names := kit.Row(kit.Start, 1, s.form.View(t, s.players[0]), kit.Text("v"), s.form.View(t, s.players[1]))
	return withDescription(t, names, "→ to type names")
}

func (s *setup) View(f kit.Frame) kit.Block {
	panel := func(title string, rows ...kit.Block) kit.Block {
		return f.Panel(kit.Border, title, kit.Stack(kit.Start, rows...).Widen(setupWidth-2, kit.Start).Pad(2, 1))
	}
	var opponents []kit.Block
	for _, o := range s.opponents {
		button := s.form.View(f.Theme, o.Button)
		row := withDescription(f.Theme, button, o.Description)
		if o.twoPlayers && (s.form.Focus == o.Button || s.form.Typing() != kit.NotTyping) {
			row = kit.Row(kit.Start, 2, button, s.nameFields(f.Theme))
		}
		opponents = append(opponents, row)
	}
	opponents = append(opponents, withDescription(f.Theme, s.form.View(f.Theme, s.friend), s.friend.Description))
	return kit.Stack(kit.Center,
		panel("Options", s.options.view(f.Theme, &s.form)),
		kit.Gap(1),
		panel("Choose your opponent", opponents...),
		f.Wrapped(s.notice, setupWidth, 2))
}

// withDescription puts a muted description to the right of a control.
func withDescription(t *kit.Theme, control kit.Block, description string) kit.Block {
	return kit.Row(kit.Start, 2, control, kit.Text(t.Fg(kit.Muted).Render(description)))
}
