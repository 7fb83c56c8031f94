package screens

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var (
	// carryOnKey picks up a series whose window was closed between two games.
	carryOnKey = kit.Bind("n", "another game", "n")
	detailsKey = kit.Bind("e", "date, league", "e")
)

// reviewScreen shows the sheet of a finished game, and leads to mending it.
type reviewScreen struct {
	Screens
	game    match.View
	back    kit.Screen
	results results
	notice  kit.Notice
}

// Review opens a finished game.
func (f Screens) Review(game match.View, back kit.Screen) kit.Screen {
	return &reviewScreen{Screens: f, game: game, back: back}
}

func (s *reviewScreen) played() string { return dates.Long(s.game.Played, s.Env.Zone) }

func (s *reviewScreen) Init() tea.Cmd {
	s.results.reading = false // An answer that came meanwhile went to another screen.
	return s.results.read(s.Env.Context(), s.Lobby, s.game)
}

func (s *reviewScreen) correctKeys() key.Binding {
	return kit.EnabledIf(correctable(&s.game.Sheet), correctKeys)
}

func (s *reviewScreen) Info() kit.Info {
	status := s.played()
	if name := text.Name(s.game.LeagueInfo.League, 2*spokenNameWidth); name != "" {
		status = name + " · " + status
	}
	return kit.Info{
		Title: Title, Status: status, Help: assets.BowlingHelp,
		Keys: []key.Binding{s.correctKeys(), rosterKey, detailsKey, carryOnKey, kit.Back, kit.Quit}, More: []key.Binding{pageKey},
	}
}

func (s *reviewScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case careersBefore:
		s.results.receive(msg)
	case game.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
	case draw.SheetPosition:
		return s.openForEditing(msg), nil
	case kit.Key:
		s.notice = kit.Notice{}
		switch {
		case key.Matches(msg, kit.Back):
			return s.back, nil
		case key.Matches(msg, carryOnKey):
			return s.openNextGame(s, s.game), nil
		case key.Matches(msg, pageKey):
			s.results.turnPage()
		case key.Matches(msg, detailsKey):
			return newDetailsForm(s), nil
		case key.Matches(msg, s.correctKeys(), rosterKey):
			return s.openForEditing(msg), nil
		}
	}
	return s, nil
}

// openForEditing opens the game at a table, and hands its sheet the input that asked for that.
func (s *reviewScreen) openForEditing(input tea.Msg) kit.Screen {
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
		seat, err := s.Lobby.OpenForEditing(ctx, s.game)
		if err != nil {
			return nil, err
		}
		at := s.newSession(seat)
		at.back = s.back
		at.news.clearNotice()
		at.news.banner.clear()
		return (&scoringScreen{session: at}).begunWith(input), nil
	})
}

func (s *reviewScreen) View(f kit.Frame) kit.Block {
	page, turn := s.results.page(f, &s.game, sheetPage)
	heading := kit.Row(kit.Start, 2, kit.Text(describeWinner(&s.game.Sheet)), turn)
	return kit.Stack(kit.Center, heading, kit.Text(text.Cut(f.Notice(s.notice), f.Width)), page)
}
