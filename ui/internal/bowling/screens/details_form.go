package screens

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
)

// detailsForm is the screen that changes a finished game's date, its league and its teams' names.
type detailsForm struct {
	dialog
	review      *reviewScreen
	date        *kit.Field
	league      *nameChoice
	teamNames   [2]*kit.Field
	wholeSeries *kit.Choice[bool]
	done        *kit.Button
	directory   directoryLoader
}

var wholeSeriesOptions = []kit.Option[bool]{
	{Value: true, Label: "The whole series", Description: "Its other games change with it."},
	{Value: false, Label: "This game", Description: "The other games of its series stay as they are."},
}

func newDetailsForm(review *reviewScreen) *detailsForm {
	const teamNameHint = "A team is in its league's standings by this name."
	s := &detailsForm{
		review:      review,
		date:        kit.NewField(review.formatDate(), "", dateHint, wideFieldWidth),
		league:      newLeagueChoice(),
		wholeSeries: kit.NewChoice(true, wholeSeriesOptions...),
		done:        &kit.Button{Label: "Done", Description: "Press Enter to go back to the records."},
		directory:   newDirectoryLoader(),
	}
	for i, team := range bothTeams {
		name := review.game.LeagueInfo.Teams[i]
		s.teamNames[i] = kit.NewField(name, "Team "+string(team), teamNameHint, wideFieldWidth)
		s.teamNames[i].MaxLength = record.MaxNameLength
	}
	s.date.MaxLength = wideFieldWidth
	s.form.Focus = s.date
	return s
}

func (s *detailsForm) controls() []labelledControl {
	v := &s.review.game
	controls := []labelledControl{{"Date", s.date}}
	if !v.Lane {
		controls = append(controls, s.league.controls()...)
	}
	for i, team := range bothTeams {
		if slices.Contains(v.Series.Teams(), team) {
			controls = append(controls, labelledControl{"Team " + string(team), s.teamNames[i]})
		}
	}
	if v.InSeries {
		controls = append(controls, labelledControl{"Change", s.wholeSeries})
	}
	return append(controls, labelledControl{"", s.done})
}

func (s *detailsForm) Init() tea.Cmd { return s.directory.load(s.review.Screens) }

func (s *detailsForm) Info() kit.Info {
	return kit.Info{
		Title:  Title,
		Status: s.review.formatDate(),
		Help:   assets.RecordsHelp,
		Keys:   s.keys(),
		Typing: s.form.Typing(),
		Busy:   !s.directory.loaded,
	}
}

func (s *detailsForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if failed, ok := msg.(kit.OpenFailed); ok {
		s.showError(s.done, failed.Err)
		return s, nil
	}
	if s.directory.receive(msg) {
		s.league.setNames(s.directory.Seasons.Names(), s.review.game.LeagueInfo.League)
		return s, nil
	}
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		s.directory.cancel()
		return s.review, nil
	}
	if s.updateForm(s.controls(), msg) {
		return s.submit(), nil
	}
	return s, nil
}

// submit checks the answers and saves them. Saving leads back to the screen that opened the review.
func (s *detailsForm) submit() kit.Screen {
	review := s.review
	details := match.Details{
		League:      s.league.value(),
		WholeSeries: s.wholeSeries.Value(),
	}
	for i, field := range s.teamNames {
		details.Teams[i] = cleanText(field)
	}
	if typed := s.date.Value(); typed != review.formatDate() {
		played, err := dates.ParseTyped(typed, review.Env.Zone)
		if err != nil {
			s.showError(s.date, err)
			return s
		}
		details.Played = &played
	}
	if s.league.isPicked() && details.League == "" {
		s.showError(s.league.newName, errLeagueName)
		return s
	}
	return review.Env.Save(s, func(ctx context.Context) (kit.Screen, error) {
		err := review.Lobby.SetDetails(ctx, review.game, details)
		return review.back, err
	})
}

func (s *detailsForm) View(f kit.Frame) kit.Block {
	return s.viewForm(f, "Date and league", s.controls())
}
