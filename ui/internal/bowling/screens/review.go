package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

// carryOnKey picks up a series whose window was closed between two games.
var carryOnKey = kit.Bind("n", "next game of the series", "n")

// review shows the sheet of a finished game.
type review struct {
	Front
	game    match.View
	played  string
	back    kit.Screen
	results results
	notice  kit.Notice
}

// Review opens a finished game, with the words for when it was played.
func (f Front) Review(game match.View, played string, back kit.Screen) kit.Screen {
	return &review{Front: f, game: game, played: played, back: back}
}

func (s *review) Init() tea.Cmd { return s.results.read(s.Host.Context(), s.Lobby, s.game) }

func (s *review) Info() kit.Info {
	return kit.Info{
		Title: Title, Status: s.played, Help: assets.BowlingHelp,
		Keys: []key.Binding{carryOnKey, kit.Back, kit.Quit}, More: []key.Binding{pageKey},
	}
}

func (s *review) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case careersBefore:
		s.results.receive(msg)
	case host.NotOpened:
		s.notice = kit.Refusal(msg.Err)
	case kit.Key:
		s.notice = kit.Notice{}
		switch {
		case key.Matches(msg, kit.Back):
			return s.back, nil
		case key.Matches(msg, carryOnKey):
			return s.goOn(s, s.game), nil
		case key.Matches(msg, pageKey):
			s.results.turnPage()
		}
	}
	return s, nil
}

func (s *review) View(f kit.Frame) kit.Block {
	// The sheet is on the last page, and is what a past game opens to.
	page, turn := s.results.page(f, &s.game, -1)
	heading := kit.Row(kit.Start, 2, kit.Text(tellWinner(&s.game.Sheet)), turn)
	return kit.Stack(kit.Center, heading, kit.Text(kit.Cut(f.Notice(s.notice), f.Width)), page)
}
