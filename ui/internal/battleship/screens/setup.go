package screens

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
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

// setup is the screen that asks for the options, and then for an opponent.
type setup struct {
	Screens
	form kit.Form
	// levels has a button for each level of the computer, indexed by level.
	levels             []*kit.Button
	twoPlayers, friend *kit.Button
	notice             kit.Notice
	options            options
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
		s.levels = append(s.levels, newButton(text.Capitalize(level.String()), levelDescriptions[level]))
	}
	s.twoPlayers = newButton("Two players", "Two people take turns at this keyboard")
	s.friend = newButton("Play a friend", "At another keyboard, with nothing but ssh")
	s.form.Focus = kit.If(last.TwoPlayers, s.twoPlayers, s.levels[last.Level])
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
	enterAction := kit.If(s.form.Focus == s.friend, "invite", "play")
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
	for _, button := range s.levels {
		rows = append(rows, []kit.Control{button})
	}
	return append(rows, []kit.Control{s.twoPlayers, s.players[0], s.players[1]}, []kit.Control{s.friend})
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
		if s.form.Focus == s.twoPlayers && msg.Step().X > 0 {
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
	chosen := match.Setup{Options: s.options.value()}
	switch s.form.Focus {
	case s.friend:
		s.notice = kit.Notice{}
		return s.Env.Invite(s, s.Lobby.HostPlan(chosen.Options))
	case s.players[0]:
		s.form.Focus = s.players[1]
		return s
	case s.twoPlayers, s.players[1]:
		names := [2]string{s.players[0].Value(), s.players[1].Value()}
		if err := s.Lobby.SetPlayerNames(names); err != nil {
			s.notice = kit.ErrorNotice(err)
			s.form.Focus = s.players[1]
			return s
		}
		chosen.TwoPlayers = true
	default: // The options never confirm, so this is a level's button.
		chosen.Level = match.Level(slices.Index(s.levels, s.form.Focus.(*kit.Button)))
	}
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
	described := func(button *kit.Button) kit.Block {
		return withDescription(f.Theme, s.form.View(f.Theme, button), button.Description)
	}
	twoPlayers := described(s.twoPlayers)
	if s.form.Focus == s.twoPlayers || s.form.Typing() != kit.NotTyping {
		twoPlayers = kit.Row(kit.Start, 2, s.form.View(f.Theme, s.twoPlayers), s.nameFields(f.Theme))
	}
	opponents := append(lists.Map(s.levels, described), twoPlayers, described(s.friend))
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
