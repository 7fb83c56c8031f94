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
	filingKey  = kit.Bind("e", "date, league", "e")
)

// review shows the sheet of a finished game, and leads to mending it.
type review struct {
	Screens
	game    match.View
	back    kit.Screen
	results results
	notice  kit.Notice
}

// Review opens a finished game.
func (f Screens) Review(game match.View, back kit.Screen) kit.Screen {
	return &review{Screens: f, game: game, back: back}
}

func (s *review) played() string { return dates.Long(s.game.Played, s.Env.Zone) }

func (s *review) Init() tea.Cmd {
	s.results.reading = false // An answer that came meanwhile went to another screen.
	return s.results.read(s.Env.Context(), s.Lobby, s.game)
}

func (s *review) correctKeys() key.Binding {
	return kit.EnabledIf(correctable(&s.game.Sheet), correctKeys)
}

func (s *review) Info() kit.Info {
	status := s.played()
	if name := text.Name(s.game.LeagueInfo.League, 2*spokenNameWidth); name != "" {
		status = name + " · " + status
	}
	return kit.Info{
		Title: Title, Status: status, Help: assets.BowlingHelp,
		Keys: []key.Binding{s.correctKeys(), rosterKey, filingKey, carryOnKey, kit.Back, kit.Quit}, More: []key.Binding{pageKey},
	}
}

func (s *review) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case careersBefore:
		s.results.receive(msg)
	case game.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
	case draw.Spot:
		return s.mend(msg), nil
	case kit.Key:
		s.notice = kit.Notice{}
		switch {
		case key.Matches(msg, kit.Back):
			return s.back, nil
		case key.Matches(msg, carryOnKey):
			return s.goOn(s, s.game), nil
		case key.Matches(msg, pageKey):
			s.results.turnPage()
		case key.Matches(msg, filingKey):
			return newFiling(s), nil
		case key.Matches(msg, s.correctKeys(), rosterKey):
			return s.mend(msg), nil
		}
	}
	return s, nil
}

// mend opens the game at a table, and hands its sheet the input that asked for that.
func (s *review) mend(input tea.Msg) kit.Screen {
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
		seat, err := s.Lobby.OpenForEditing(ctx, s.game)
		if err != nil {
			return nil, err
		}
		at := s.sit(seat)
		at.back = s.back
		at.news.hush()
		at.news.cheer.clear()
		return (&scoring{session: at}).begunWith(input), nil
	})
}

func (s *review) View(f kit.Frame) kit.Block {
	page, turn := s.results.page(f, &s.game, sheetPage)
	heading := kit.Row(kit.Start, 2, kit.Text(tellWinner(&s.game.Sheet)), turn)
	return kit.Stack(kit.Center, heading, kit.Text(text.Cut(f.Notice(s.notice), f.Width)), page)
}
