package screens

import (
	"context"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var (
	// nextGameKey goes on with a series whose window was closed between two games.
	nextGameKey = kit.Bind("p", "play again", "p", "n")
	detailsKey  = kit.Bind("e", "date, league", "e")
)

// reviewScreen shows the results of a stored game. It has no seat at a table, and takes one only
// when the player starts to edit the game.
type reviewScreen struct {
	Screens
	game    match.View
	back    kit.Screen
	results results
	notice  kit.Notice
}

// Review opens a finished game.
func (s Screens) Review(finished match.View, back kit.Screen) kit.Screen {
	return &reviewScreen{Screens: s, game: finished, back: back}
}

func (s *reviewScreen) formatDate() string { return dates.Long(s.game.Played, s.Env.Zone) }

func (s *reviewScreen) Init() tea.Cmd {
	return s.results.loadPast(s.Screens, s.game)
}

func (s *reviewScreen) correctKeys() key.Binding {
	return kit.EnabledIf(canCorrect(&s.game.Sheet), correctKeys)
}

func (s *reviewScreen) Info() kit.Info {
	status := s.formatDate()
	if leagueName := text.Name(s.game.LeagueInfo.League, 2*shortNameWidth); leagueName != "" {
		status = leagueName + " · " + status
	}
	return kit.Info{
		Title:  TitleFor(s.game.Lane),
		Status: status,
		Help:   assets.BowlingHelp,
		Keys:   []key.Binding{s.correctKeys(), rosterKey, detailsKey, nextGameKey, kit.Back, kit.Quit},
		More:   []key.Binding{pageKey},
	}
}

func (s *reviewScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
	case draw.SheetPosition:
		return s.openForEditing(msg), nil
	case kit.Key:
		s.notice = kit.Notice{}
		switch {
		case key.Matches(msg, kit.Back):
			return s.back, nil
		case key.Matches(msg, nextGameKey):
			return s.openNextGame(s, s.game), nil
		case key.Matches(msg, pageKey):
			s.results.turnPage()
		case key.Matches(msg, detailsKey):
			return s.openDetailsForm(), nil
		case key.Matches(msg, s.correctKeys(), rosterKey):
			return s.openForEditing(msg), nil
		}
	}
	return s, nil
}

// openForEditing opens the game at a table, and passes on to the scoring screen the key or click
// that asked for that.
func (s *reviewScreen) openForEditing(input tea.Msg) kit.Screen {
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
		seat, err := s.Lobby.OpenForEditing(ctx, s.game)
		if err != nil {
			return nil, err
		}
		session := s.newSession(seat, nil)
		session.back = s.back
		session.news.clearNotice()
		session.news.banner.clear()
		scoring := &scoringScreen{session: session}
		return scoring.handleReviewInput(input), nil
	})
}

func (s *reviewScreen) View(f kit.Frame) kit.Block {
	page, pageButton := s.results.currentPage(f, &s.game, sheetPage)
	heading := kit.Row(kit.Start, 2, kit.Text(describeWinner(&s.game.Sheet)), pageButton)
	notice := kit.Text(text.Cut(f.Notice(s.notice), f.Width))
	return kit.Stack(kit.Center, heading, notice, page)
}
