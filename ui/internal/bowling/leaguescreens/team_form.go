package leaguescreens

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/text"
)

var (
	errTeamName  = errors.New("give the team a name")
	errSameName  = errors.New("that bowler is on the roster already")
	errTeamTaken = errors.New("another team has that name")
)

// teamForm is the screen that changes a team's name, its roster and their entering averages.
type teamForm struct {
	*kit.FormScreen
	league *leagueScreen
	// old has no name for a new team.
	old    league.Team
	name   *kit.Field
	places [bowling.MaxPlayers]rosterPlace
	save   kit.FormRow
}

// rosterPlace is one line of a team's form.
type rosterPlace struct {
	name, average *kit.Field
}

func (s *leagueScreen) teamForm(team league.Team) kit.Screen {
	const placeHint = "The regulars, in bowling order. Type Vacant for a place that nobody holds."
	form := &teamForm{
		league: s,
		old:    team,
		name:   fields.NewName(team.Name, "The team's name. Its matches get a new name too.", fields.RosterWidth),
		save:   saveRow(),
	}
	names := append(s.season.BowlerNames(), league.VacancyName)
	for i := range form.places {
		name := ""
		if i < len(team.Roster) {
			name = team.Roster[i]
		}
		form.places[i] = rosterPlace{
			name:    fields.NewName(name, placeHint, fields.RosterWidth),
			average: fields.NewEntering(0),
		}
		form.places[i].name.Completions = names
	}
	form.FormScreen = kit.NewFormScreen(aboutLeague, kit.If(team.Name == "", "Add a team", "Change a team"), s)
	form.Rows = form.rows
	form.Submit = form.submit
	form.Layout = form.layout
	return form.FormScreen
}

// takesAverage reports whether a place has a bowler whose entering average would change no result.
func (s *teamForm) takesAverage(place rosterPlace) bool {
	name := place.name.Text()
	return name != "" && !league.IsVacancy(name) && s.league.season.IsNewcomer(name)
}

// shownPlaces returns the places up to the last that has a name or the focus, and an empty one after any name.
func (s *teamForm) shownPlaces() []rosterPlace {
	count := 1
	for i, place := range s.places {
		if place.name.Value() != "" {
			count = i + 2
		} else if s.Focus == place.name {
			count = i + 1
		}
	}
	return s.places[:min(count, len(s.places))]
}

// rows also has each empty field stand for its bowler's stored entering average.
func (s *teamForm) rows() []kit.FormRow {
	rows := []kit.FormRow{kit.Labelled("Team", s.name)}
	for i, place := range s.shownPlaces() {
		row := kit.Labelled(strconv.Itoa(i+1), place.name)
		if s.takesAverage(place) {
			place.average.Placeholder = standings.FormatScore(s.league.season.EnteringAverage(place.name.Value()))
			row.Controls = append(row.Controls, place.average)
		}
		rows = append(rows, row)
	}
	return append(rows, s.save)
}

func (s *teamForm) submit() (kit.Screen, error) {
	team, averages, err := s.parse()
	if err != nil {
		return nil, err
	}
	lobby, leagueName := s.league.Lobby, s.league.name
	save := func(renamings []seasons.Renaming) kit.Screen {
		return s.league.Env.Save(s.FormScreen, func(ctx context.Context) (kit.Screen, error) {
			for _, renaming := range renamings {
				if _, err := lobby.Rename(ctx, renaming); err != nil {
					return nil, err
				}
			}
			season, err := lobby.ReadSeason(ctx, leagueName)
			if err != nil {
				return nil, err
			}
			edit := seasons.LeagueEdit{League: season.League, OldTeam: s.old.Name}
			edit.NewTeam = kit.If(s.old.Name == "", "", team.Name)
			edit.League.SetTeam(s.old.Name, team)
			edit.League.SetEnteringAverages(averages)
			return s.league, lobby.SaveLeague(ctx, season, edit)
		})
	}
	return s.askIfSame(s.replacedNames(team), nil, save), nil
}

// replacedNames returns each place in which a bowler has given way to a name that the league does not know.
func (s *teamForm) replacedNames(team league.Team) (replaced []seasons.Renaming) {
	for i, oldName := range s.old.Roster[:min(len(s.old.Roster), len(s.places))] {
		name := s.places[i].name
		isUnknown := name.Text() != "" && fields.IndexOfName(name.Completions, name.Text()) < 0
		if isUnknown && !league.IsVacancy(name.Text()) && !league.IsVacancy(oldName) && !team.IsRegular(oldName) {
			replaced = append(replaced, seasons.Renaming{Old: oldName, New: name.Text()})
		}
	}
	return replaced
}

// askIfSame asks of each name in doubt whether it is a new spelling, and then saves with those that are.
func (s *teamForm) askIfSame(inDoubt, same []seasons.Renaming, save func([]seasons.Renaming) kit.Screen) kit.Screen {
	if len(inDoubt) == 0 {
		return save(same)
	}
	first, rest := inDoubt[0], inDoubt[1:]
	question := fmt.Sprintf(
		"Is %s the same person as %s?",
		text.Name(first.New, nameWidth),
		text.Name(first.Old, nameWidth),
	)
	return kit.Ask(s.FormScreen, question,
		kit.LeadsTo("No, someone else", func() kit.Screen { return s.askIfSame(rest, same, save) }),
		kit.LeadsTo("Yes, rename", func() kit.Screen { return s.askIfSame(rest, append(same, first), save) }))
}

// parse returns the team and the entering averages that were typed.
func (s *teamForm) parse() (league.Team, map[string]bowling.Score, error) {
	team := league.Team{Name: s.name.Text(), Roster: []string{}}
	if team.Name == "" {
		return team, nil, kit.Invalid(s.name, errTeamName)
	}
	if other, found := s.league.season.League.Team(team.Name); found && other.Name != s.old.Name {
		return team, nil, kit.Invalid(s.name, errTeamTaken)
	}
	averages := map[string]bowling.Score{}
	for _, place := range s.places {
		name := place.name.Text()
		switch {
		case name == "":
			continue
		case league.IsVacancy(name):
			name = league.VacancyName
		case team.IsRegular(name):
			return team, nil, kit.Invalid(place.name, errSameName)
		case s.takesAverage(place) && place.average.Text() != "":
			average, err := fields.Entering(place.average)
			if err != nil {
				return team, nil, err
			}
			averages[name] = average
		}
		team.Roster = append(team.Roster, name)
	}
	return team, averages, nil
}

// layout has room for every place, so that nothing moves as the roster grows.
func (s *teamForm) layout(f kit.Frame) kit.Block {
	const labelWidth = 6
	lines := lists.Map(s.rows(), func(row kit.FormRow) kit.Block {
		line := s.Labelled(f.Theme, row.Label, labelWidth, row.Controls[0])
		for _, average := range row.Controls[1:] {
			line = kit.Row(kit.Start, 1, line, s.Form.View(f.Theme, average))
		}
		return line
	})
	headings := text.Spaces(labelWidth) + kit.Fit("Bowler", fields.RosterWidth+3, kit.Start) + "Entering avg"
	roster := lines[1 : len(lines)-1]
	return kit.Stack(kit.Start,
		lines[0],
		kit.Text("", f.Fg(kit.Muted).Render(headings)),
		kit.Stack(kit.Start, roster...),
		kit.Gap(1),
		lines[len(lines)-1],
		kit.Gap(len(s.places)-len(roster))).Pad(2, 1)
}
