package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const setupWidth = 74

var levelDescriptions = map[match.Level]string{
	match.Easy:    "Fires at random",
	match.Normal:  "Hunts at random, then follows a hit along its line",
	match.Hard:    "Fires where the most placements fit",
	match.Admiral: "Weighs whole fleets, learns your habits, hides well",
}

// opponent is a button that starts a game.
type opponent struct {
	*kit.Button
	level      match.Level
	twoPlayers bool
}

// setup is the screen that asks for an opponent and the options.
type setup struct {
	Screens
	form      kit.Form
	opponents []opponent
	friend    *kit.Button
	notice    kit.Notice
	options   options
	players   [2]*kit.Field
}

func newSetup(front Screens) *setup {
	last := front.Lobby.Preferences().Setup
	s := &setup{Screens: front, options: newOptions(last.Options)}
	for i, name := range front.Lobby.Preferences().Players {
		s.players[i] = kit.NewField(name, match.Unnamed[i], "", nameWidth+3)
	}
	button := func(label, meaning string) *kit.Button {
		return &kit.Button{Label: kit.Fit(label, 13, kit.Start), Description: meaning}
	}
	for _, level := range match.Levels() {
		s.opponents = append(s.opponents, opponent{Button: button(text.Capitalize(level.String()), levelDescriptions[level]), level: level})
	}
	s.opponents = append(s.opponents, opponent{Button: button("Two players", "Two people take turns at this keyboard"), twoPlayers: true})
	s.friend = button("Play a friend", "At another keyboard, with nothing but ssh")
	for _, o := range s.opponents {
		if o.twoPlayers == last.TwoPlayers && (o.twoPlayers || o.level == last.Level) {
			s.form.Focus = o.Button
		}
	}
	return s
}

func (s *setup) Init() tea.Cmd { return nil }

func (s *setup) Info() kit.Info {
	return kit.Info{
		Title: Title, Status: "New game", Keys: append(s.form.Keys(kit.If(s.form.Focus == s.friend, "invite", "play")), kit.WithAction(leaveKey, "menu")), Typing: s.form.Typing(),
		Help: helpText(match.Setup{Options: s.options.value()}, assets.FiringHelp),
	}
}

func (s *setup) rows() [][]kit.Control {
	var rows [][]kit.Control
	for _, o := range s.opponents {
		rows = append(rows, []kit.Control{o.Button})
	}
	rows[len(rows)-1] = append(rows[len(rows)-1], s.players[0], s.players[1])
	return append(append(rows, []kit.Control{s.friend}), s.options.rows()...)
}

func (s *setup) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) || key.Matches(k, leaveKey) && s.form.Typing() == kit.NotTyping {
		return nil, nil
	}
	if failed, notOpened := msg.(game.OpenFailed); notOpened {
		s.notice = kit.ErrorNotice(failed.Err)
		return s, nil
	}
	if k, _ := msg.(kit.Key); s.form.Focus == s.opponents[len(s.opponents)-1].Button && k.Step().X > 0 {
		s.form.Focus = s.players[0]
		return s, nil
	}
	confirmed := s.form.Update(s.rows(), msg)
	s.options.keepExclusive(s.form.Focus)
	if confirmed && s.form.Focus == s.friend {
		s.notice = kit.Notice{}
		return s.Env.Invite(s, s.Lobby.HostPlan(s.options.value())), nil
	}
	for _, o := range s.opponents {
		if confirmed && (s.form.Focus == o.Button || o.twoPlayers && s.form.Focus == s.players[1]) {
			return s.start(o), nil
		}
	}
	if confirmed {
		s.form.Focus = s.players[1]
	}
	return s, nil
}

func (s *setup) start(against opponent) kit.Screen {
	if against.twoPlayers {
		if err := s.Lobby.NamePlayers([2]string{s.players[0].Value(), s.players[1].Value()}); err != nil {
			s.notice, s.form.Focus = kit.ErrorNotice(err), s.players[1]
			return s
		}
	}
	chosen := match.Setup{Level: against.level, TwoPlayers: against.twoPlayers, Options: s.options.value()}
	s.Lobby.RememberSetup(chosen)
	return s.Begin(chosen)
}

// nameFields draws the players' names, which stand in for their button's meaning while its row has the focus.
func (s *setup) nameFields(t *kit.Theme) kit.Block {
	names := kit.Row(kit.Start, 1, s.form.View(t, s.players[0]), kit.Text("v"), s.form.View(t, s.players[1]))
	return withDescription(t, names, "→ gives names")
}

func (s *setup) View(f kit.Frame) kit.Block {
	panel := func(title string, rows ...kit.Block) kit.Block {
		return f.Panel(kit.Border, title, kit.Stack(kit.Start, rows...).Widen(setupWidth-2, kit.Start).Pad(2, 1))
	}
	var opponents []kit.Block
	for _, o := range s.opponents {
		row := withDescription(f.Theme, s.form.View(f.Theme, o.Button), o.Description)
		if o.twoPlayers && (s.form.Focus == o.Button || s.form.Typing() != kit.NotTyping) {
			row = kit.Row(kit.Start, 2, s.form.View(f.Theme, o.Button), s.nameFields(f.Theme))
		}
		opponents = append(opponents, row)
	}
	opponents = append(opponents, withDescription(f.Theme, s.form.View(f.Theme, s.friend), s.friend.Description))
	return kit.Stack(kit.Center,
		panel("Choose your opponent", opponents...),
		kit.Gap(1),
		panel("Options", s.options.view(f.Theme, &s.form)),
		f.Wrapped(s.notice, setupWidth, 2))
}

func withDescription(t *kit.Theme, control kit.Block, meaning string) kit.Block {
	return kit.Row(kit.Start, 2, control, kit.Text(t.Fg(kit.Muted).Render(meaning)))
}
