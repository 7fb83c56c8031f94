package screens

import (
	"errors"
	"slices"
	"strconv"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const rosterNameWidth = 26

var (
	errTeamName  = errors.New("give the team a name")
	errSameName  = errors.New("that bowler is on the roster already")
	errTeamTaken = errors.New("another team has that name")
)

// teamForm is the screen that changes a team's name, its roster and their entering averages.
type teamForm struct {
	dialog
	league *leagueScreen
	// oldName is "" for a new team.
	oldName string
	name    *kit.Field
	places  [bowling.MaxPlayers]rosterPlace
	save    *kit.Button
}

// rosterPlace is one line of a team's form.
type rosterPlace struct {
	name, average *kit.Field
}

func (p rosterPlace) hasBowler() bool {
	return cleanText(p.name) != "" && !league.IsVacancy(p.name.Value())
}

func newTeamForm(from *leagueScreen, team league.Team) *teamForm {
	const placeHint = "The regulars, in bowling order. Type Vacant for a place that nobody holds."
	s := &teamForm{
		league:  from,
		oldName: team.Name,
		name:    newNameField(team.Name, "The team's name. Its matches get a new name too.", rosterNameWidth),
		save:    newSaveButton(),
	}
	names := append(from.season.BowlerNames(), league.VacancyName)
	for i := range s.places {
		name := ""
		if i < len(team.Roster) {
			name = team.Roster[i]
		}
		s.places[i] = rosterPlace{name: newNameField(name, placeHint, rosterNameWidth), average: newEnteringField(0)}
		s.places[i].name.Completions = names
	}
	s.form.Focus = s.name
	s.refreshAverages()
	return s
}

// refreshAverages has each empty field stand for its bowler's stored entering average.
func (s *teamForm) refreshAverages() {
	for _, place := range s.places {
		place.average.Placeholder = "-"
		if stored := s.league.season.EnteringAverage(place.name.Value()); stored > 0 {
			place.average.Placeholder = formatScore(stored)
		}
	}
}

// shownPlaces returns the places up to the last that has a name or the focus, and an empty one after any name.
func (s *teamForm) shownPlaces() []rosterPlace {
	count := 1
	for i, place := range s.places {
		if place.name.Value() != "" {
			count = i + 2
		} else if s.form.Focus == place.name {
			count = i + 1
		}
	}
	return s.places[:min(count, len(s.places))]
}

func (s *teamForm) rows() [][]kit.Control {
	rows := [][]kit.Control{{s.name}}
	for _, place := range s.shownPlaces() {
		row := []kit.Control{place.name}
		if place.hasBowler() {
			row = append(row, place.average)
		}
		rows = append(rows, row)
	}
	return append(rows, []kit.Control{s.save})
}

func (s *teamForm) Init() tea.Cmd { return nil }

func (s *teamForm) Info() kit.Info {
	return kit.Info{
		Title:  recordsTitle,
		Status: "League",
		Help:   assets.LeagueHelp,
		Keys:   s.keys(),
		Typing: s.form.Typing(),
	}
}

func (s *teamForm) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	defer s.refreshAverages()
	switch msg := msg.(type) {
	case kit.OpenFailed:
		s.showError(s.save, msg.Err)
		return s, nil
	case kit.Key:
		s.notice = kit.Notice{}
		if key.Matches(msg, kit.Back) {
			return s.league, nil
		}
	}
	switch {
	case !s.form.Update(s.rows(), msg):
	case s.form.Focus == s.save:
		return s.submit(), nil
	default:
		s.form.Advance(s.rows(), s.save)
	}
	return s, nil
}

func (s *teamForm) submit() kit.Screen {
	team, averages, invalid, err := s.parse()
	if err != nil {
		s.showError(invalid, err)
		return s
	}
	edit := seasons.LeagueEdit{League: s.league.season.League}
	edit.League.SetTeam(s.oldName, team)
	edit.League.SetEnteringAverages(averages)
	if s.oldName != "" {
		edit.OldTeam = s.oldName
		edit.NewTeam = team.Name
	}
	return s.league.save(s, edit)
}

// parse returns the team and the entering averages that were typed, or else an invalid control and its error.
func (s *teamForm) parse() (league.Team, map[string]bowling.Score, kit.Control, error) {
	team := league.Team{Name: cleanText(s.name), Roster: []string{}}
	if team.Name == "" {
		return team, nil, s.name, errTeamName
	}
	if other, found := s.league.season.League.Team(team.Name); found && other.Name != s.oldName {
		return team, nil, s.name, errTeamTaken
	}
	averages := map[string]bowling.Score{}
	for _, place := range s.places {
		name := cleanText(place.name)
		switch {
		case name == "":
			continue
		case league.IsVacancy(name):
			name = league.VacancyName
		case team.IsRegular(name):
			return team, nil, place.name, errSameName
		case cleanText(place.average) != "":
			average, err := parseEntering(place.average)
			if err != nil {
				return team, nil, place.average, err
			}
			averages[name] = average
		}
		team.Roster = append(team.Roster, name)
	}
	return team, averages, nil, nil
}

func (s *teamForm) View(f kit.Frame) kit.Block {
	const labelWidth = 6
	headings := text.Spaces(labelWidth) + kit.Fit("Bowler", rosterNameWidth+3, kit.Start) + "Entering avg"
	var roster []kit.Block
	for i, place := range s.shownPlaces() {
		line := s.form.Labelled(f.Theme, strconv.Itoa(i+1), labelWidth, place.name)
		if place.hasBowler() {
			line = kit.Row(kit.Start, 1, line, s.form.View(f.Theme, place.average))
		}
		roster = append(roster, line)
	}
	// The panel has room for every place, so that nothing moves as the roster grows.
	roster = slices.Concat(roster, []kit.Block{kit.Gap(1), s.form.Labelled(f.Theme, "", labelWidth, s.save)},
		[]kit.Block{kit.Gap(len(s.places) - len(roster))})
	body := kit.Stack(kit.Start,
		s.form.Labelled(f.Theme, "Team", labelWidth, s.name),
		kit.Gap(1),
		kit.Text(f.Fg(kit.Muted).Render(headings)),
		kit.Stack(kit.Start, roster...))
	title := kit.If(s.oldName == "", "Add a team", "Change a team")
	return kit.Stack(kit.Center, f.Panel(kit.Border, title, body.Pad(2, 1)), hintView(f.Theme, s.notice, s.form.Focus))
}
