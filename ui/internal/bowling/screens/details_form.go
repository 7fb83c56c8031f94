package screens

import (
	"context"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// detailsForm is the form for a finished game's date, league and teams' names.
type detailsForm struct {
	dialog
	review *reviewScreen
	date   *kit.Field
	league *nameChoice
	teams  [2]*kit.Field
	whole  *kit.Choice[bool]
	done   *kit.Button
	known  directoryLoader
}

func newDetailsForm(from *reviewScreen) *detailsForm {
	s := &detailsForm{
		review: from, known: newDirectoryLoader(), league: newLeagueChoice(), date: kit.NewField(from.played(), "", dateMeaning, wideFieldWidth),
		whole: kit.NewChoice(true,
			kit.Option[bool]{Value: true, Label: "The whole series", Description: "Its other games change with it."},
			kit.Option[bool]{Value: false, Label: "This game", Description: "The other games of its series stay as they are."}),
		done: &kit.Button{Label: "Done", Description: "Press Enter to go back to the records."},
	}
	for i, side := range sides {
		s.teams[i] = kit.NewField(from.game.LeagueInfo.Teams[i], "Team "+string(side), "A team is in its league's standings by this name.", wideFieldWidth)
		s.teams[i].MaxLength = match.MaxNameLength
	}
	s.date.MaxLength, s.form.Focus = wideFieldWidth, s.date
	return s
}

func (s *detailsForm) shown() []labelledControl {
	game, shown := &s.review.game, []labelledControl{{"Date", s.date}}
	if !game.Lane {
		shown = append(shown, s.league.shown()...)
	}
	for i, side := range sides {
		if slices.Contains(game.Series.Teams(), side) {
			shown = append(shown, labelledControl{"Team " + string(side), s.teams[i]})
		}
	}
	if game.InSeries {
		shown = append(shown, labelledControl{"Change", s.whole})
	}
	return append(shown, labelledControl{"", s.done})
}

func (s *detailsForm) Init() tea.Cmd { return s.known.begin(s.review.Screens) }

func (s *detailsForm) Info() kit.Info {
	return kit.Info{Title: Title, Status: s.review.played(), Help: assets.RecordsHelp, Keys: s.keys(), Typing: s.form.Typing(), Busy: !s.known.read}
}

func (s *detailsForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, _ := msg.(kit.Key)
	switch failed, refused := msg.(game.OpenFailed); {
	case refused:
		s.refuse(s.done, failed.Err)
	case s.known.receive(msg):
		s.league.offer(s.known.LeagueNames(), s.review.game.LeagueInfo.League)
	case key.Matches(k, kit.Back):
		s.known.stop()
		return s.review, nil
	case s.update(s.shown(), msg):
		return s.submit(), nil
	}
	return s, nil
}

func (s *detailsForm) submit() kit.Screen {
	r := s.review
	to := match.Details{LeagueInfo: s.known.WithLeague(r.game.LeagueInfo, s.league.value()), WholeSeries: s.whole.Value()}
	for i, team := range s.teams {
		to.Teams[i] = strings.TrimSpace(text.Sanitize(team.Value()))
	}
	if typed := s.date.Value(); typed != r.played() {
		played, err := dates.Typed(typed, r.Env.Zone)
		if err != nil {
			s.refuse(s.date, err)
			return s
		}
		to.Played = &played
	}
	if s.league.picked() && to.League == "" {
		s.refuse(s.league.name, errLeagueName)
		return s
	}
	return r.Env.Open(s, func(ctx context.Context) (kit.Screen, error) { return r.back, r.Lobby.SetDetails(ctx, r.game, to) })
}

func (s *detailsForm) View(f kit.Frame) kit.Block {
	return s.view(f.Theme, "Date and league", s.shown())
}
