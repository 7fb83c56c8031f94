package screens

import (
	"cmp"
	"context"
	"slices"

	"arcade/assets"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

const dateHint = "As in 14 Sept 2026 or 2026-09-14, with a time after it if you like."

var wholeSeriesOptions = []kit.Option[bool]{
	{Value: true, Label: "The whole series", Description: "Its other games change with it."},
	{Value: false, Label: "This game", Description: "The other games of its series stay as they are."},
}

// openDetailsForm leads to the form that changes a finished game's date, its league and its teams' names.
func (s *reviewScreen) openDetailsForm() kit.Screen {
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
		directory, err := s.Lobby.ReadDirectory(ctx)
		return s.detailsForm(directory.Seasons.Names()), err
	})
}

func (s *reviewScreen) detailsForm(leagueNames []string) kit.Screen {
	v := &s.game
	date := fields.NewDate(s.formatDate(), dateHint, fields.WideWidth)
	date.Suggest(s.formatDate())
	leagueChoice := fields.NewLeagueChoice(leagueNames, v.LeagueInfo.League)
	wholeSeries := kit.NewChoice(true, wholeSeriesOptions...)

	var teamNames [2]*kit.Field
	var lastRows []kit.FormRow
	for i, team := range bothTeams {
		const hint = "A team is in its league's standings by this name."
		teamNames[i] = fields.NewName(v.LeagueInfo.Teams[i], hint, fields.WideWidth)
		teamNames[i].Placeholder = "Team " + string(team)
		if slices.Contains(v.Series.Teams(), team) {
			lastRows = append(lastRows, kit.Labelled(teamNames[i].Placeholder, teamNames[i]))
		}
	}
	if v.InSeries {
		lastRows = append(lastRows, kit.Labelled("Change", wholeSeries))
	}
	lastRows = append(lastRows, kit.ButtonRow("Done", "Press Enter to go back to the records."))

	about := kit.Info{Title: TitleFor(s.game.Lane), Status: s.formatDate(), Help: assets.RecordsHelp}
	form := kit.NewFormScreen(about, "Date and league", s)
	form.Rows = func() []kit.FormRow {
		leagueRows := kit.If(v.Lane, nil, leagueChoice.Rows())
		return slices.Concat([]kit.FormRow{kit.Labelled("Date", date)}, leagueRows, lastRows)
	}
	form.Submit = func() (kit.Screen, error) {
		details := match.Details{
			League:      leagueChoice.Name(),
			Teams:       [2]string{teamNames[0].Text(), teamNames[1].Text()},
			WholeSeries: wholeSeries.Value(),
		}
		played, err := fields.Date(date, s.Env.Zone)
		if text := date.Text(); text != "" && text != s.formatDate() {
			details.Played = &played
		}
		save := func(ctx context.Context) (kit.Screen, error) { return s.back, s.Lobby.SetDetails(ctx, *v, details) }
		return s.Env.Save(form, save), cmp.Or(err, leagueChoice.CheckLeague())
	}
	return form
}
