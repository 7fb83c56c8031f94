package bowlingui

import (
	"cmp"
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

const (
	labelWidth     = 10
	nameFieldWidth = 20
	hintWidth      = 76
)

// setup is the screen that asks who is bowling.
type setup struct {
	host  *host.Host
	form  kit.Form
	count *kit.Counter
	names [bowling.MaxPlayers]*kit.Field
	start *kit.Button
}

func newSetup(h *host.Host) *setup {
	s := &setup{
		host:  h,
		count: &kit.Counter{Value: 2, Min: 1, Max: bowling.MaxPlayers, Meaning: "How many players? Type 1 to 9, then Enter."},
		start: &kit.Button{Label: "Start", Meaning: "Press Enter to start the game."},
	}
	var last [bowling.MaxPlayers]store.Player
	s.count.Value = cmp.Or(copy(last[:], h.Settings.Bowling.Players), s.count.Value)
	for i := range s.names {
		unnamed := bowling.Bowler{Seat: bowling.Seat(i)}
		s.names[i] = kit.NewField(last[i].Name, unnamed.Label(), "Type a name, or leave it empty, then Enter.", nameFieldWidth)
	}
	s.form.Focus = s.count
	return s
}

func (s *setup) Init() tea.Cmd { return nil }

func (s *setup) Info() kit.Info {
	enterAction := "next"
	if s.form.Focus == s.start {
		enterAction = "start"
	}
	return kit.Info{
		Title: gameTitle, Status: "New game", Help: assets.BowlingHelp,
		Keys: append(s.form.Keys(enterAction), kit.ToMenu), Typing: s.form.Typing(),
	}
}

func (s *setup) rows() [][]kit.Control {
	rows := [][]kit.Control{{s.count}}
	for _, name := range s.names[:s.count.Value] {
		rows = append(rows, []kit.Control{name})
	}
	return append(rows, []kit.Control{s.start})
}

func (s *setup) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, ok := msg.(kit.Key); ok && key.Matches(k, kit.Back) {
		return nil, nil
	}
	switch {
	case !s.form.Update(s.rows(), msg):
	case s.form.Focus != s.start:
		s.form.MoveRows(s.rows(), 1)
	default:
		if sheet, err := Start(s.host, s.answers()); err == nil {
			rememberPlayers(s.host, s.answers())
			return sheet, nil
		}
	}
	return s, nil
}

func (s *setup) answers() bowling.Setup {
	var setup bowling.Setup
	for _, name := range s.names[:s.count.Value] {
		setup.Players = append(setup.Players, bowling.Player{Name: name.Value()})
	}
	return setup
}

func (s *setup) View(f kit.Frame) kit.Block {
	parts := []kit.Block{s.form.Labelled(f.Theme, "Players", labelWidth, s.count), kit.Gap(1)}
	for i, name := range s.names[:s.count.Value] {
		parts = append(parts, s.form.Labelled(f.Theme, fmt.Sprintf("Name %d", i+1), labelWidth, name))
	}
	parts = append(parts, kit.Gap(1), s.form.Labelled(f.Theme, "", labelWidth, s.start), kit.Gap(bowling.MaxPlayers-s.count.Value))
	form := f.Panel(kit.Border, "Who is bowling?", kit.Stack(kit.Start, parts...).Pad(2, 1))
	return kit.Stack(kit.Center,
		kit.Row(kit.Center, 3, pinPicture(f.Theme, bowling.AllPins), form),
		kit.Gap(1),
		kit.Line(f.Fg(kit.Muted).Render(s.form.Focus.Hint()), hintWidth, kit.Center))
}
