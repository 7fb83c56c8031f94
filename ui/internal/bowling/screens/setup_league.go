package screens

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/fields"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
)

var errOnBye = errors.New("team A has a bye, so nobody is on team B")

// bothTeams gives the team for each index of an array that has an element for A and one for B.
var bothTeams = league.Sides()

// season returns the chosen league's season, which is empty for a new league.
func (s *setupScreen) season() *seasons.Season {
	return s.directory.Seasons.NamedNowOrNew(s.league.Name())
}

// chosenTeams returns the names of the two teams. The second is "" for a bye.
func (s *setupScreen) chosenTeams() (teams [2]string) {
	for i, choice := range s.teamNames {
		if choice.IsPicked() {
			teams[i] = cmp.Or(choice.Name(), choice.NewName.Placeholder)
		}
	}
	return teams
}

// tonight returns the match that is being set up. Its week is the usual one if the field is invalid.
func (s *setupScreen) tonight() league.Match {
	fixture := league.Fixture{Teams: s.chosenTeams(), Week: s.week.Number()}
	return league.Match{Date: dates.Today(s.Env.Zone), Fixture: fixture}
}

// leagueControls returns the controls of a league night that follow the choice of league.
func (s *setupScreen) leagueControls() []kit.FormRow {
	return slices.Concat(
		s.teamNames[0].Rows(),
		s.teamNames[1].Rows(),
		s.weekRows(),
		[]kit.FormRow{kit.Labelled("Rules", s.rules), kit.Labelled("", s.openLeague)})
}

func (s *setupScreen) weekRows() []kit.FormRow {
	return s.week.Rows(s.season(), league.Match{Fixture: league.Fixture{Teams: s.chosenTeams()}})
}

// showLeague leads to the chosen league's own screen.
func (s *setupScreen) showLeague() (kit.Screen, error) {
	name := s.league.Name()
	return s.Env.Open(s, func(ctx context.Context) (kit.Screen, error) {
		return s.Leagues().OpenLeague(ctx, name, dates.Span{}, s)
	}), s.league.CheckLeague()
}

// parseLeagueNight puts the chosen league, teams, week and players in a set-up.
func (s *setupScreen) parseLeagueNight(setup *match.Setup) error {
	season := s.season()
	m := league.Match{Fixture: league.Fixture{Teams: s.chosenTeams()}}
	switch {
	case season.Name() == "":
		return s.league.CheckLeague()
	case season.Problem != nil:
		return kit.Invalid(s.league.Choice, season.Problem)
	case bowling.SameName(m.Teams[0], m.Teams[1]):
		return kit.Invalid(s.teamNames[1].Rows()[0].Controls[0], seasons.ErrSameTeam)
	}
	if err := s.week.Apply(season, &m); err != nil {
		return err
	}
	setup.LeagueInfo = record.LeagueInfo{League: season.Name(), Fixture: m.Fixture}
	setup.Season = season
	setup.League = season.League
	if !season.HasGames() {
		setup.League.Rules = setup.Rules
	}
	for _, p := range s.shownPlayers() {
		if err := s.addLeaguePlayer(setup, p); err != nil {
			return err
		}
	}
	addNewTeams(setup)
	return nil
}

// leagueFigures returns what the league makes of a line, with any average that is typed on it.
// isEntering reports whether that average is an entering one, and not just for tonight.
func (s *setupScreen) leagueFigures(p *playerFields) (figures league.Figures, isEntering bool) {
	season := s.season()
	tonight := s.tonight()
	figures = season.Figures(tonight, bowling.Player{Name: p.name.Value()})
	typed, _ := fields.Entering(p.average)
	if typed == 0 {
		return figures, false
	}
	isNamed := p.name.Text() != "" && !league.IsVacancy(p.name.Value())
	isEntering = isNamed && season.IsNewcomer(p.name.Value())
	terms := season.League.TermsOf(season.WeekOf(tonight))
	figures = league.Figures{
		Average:  typed,
		Source:   league.EnteringAverage,
		Handicap: terms.Handicap(typed),
		Blind:    terms.Blind(typed),
	}
	return figures, isEntering
}

// refreshLeagueFields has a line's empty fields stand for the league's figures.
func (s *setupScreen) refreshLeagueFields(p *playerFields) {
	p.average.Placeholder = "-"
	p.handicap.Placeholder = "-"
	figures, _ := s.leagueFigures(p)
	if figures.Source != league.NoAverage || league.IsVacancy(p.name.Value()) {
		p.average.Placeholder = fmt.Sprint(figures.Average)
		p.handicap.Placeholder = fmt.Sprint(figures.Handicap)
	}
}

// addLeaguePlayer adds the player on one line to a league night. Whatever is not typed is left to the league.
func (s *setupScreen) addLeaguePlayer(setup *match.Setup, p *playerFields) error {
	average, err := fields.Entering(p.average)
	if err != nil {
		return err
	}
	role := p.team.Value()
	teamName := setup.LeagueInfo.TeamName(role.team)
	if role.team != bowling.NoTeam && teamName == "" {
		return kit.Invalid(p.team, errOnBye)
	}
	player := record.LeaguePlayer(p.name.Text(), role.team, role.blind)
	player.Substitute = setup.Season.League.IsSubstitute(player.Name, teamName)
	figures, isEntering := s.leagueFigures(p)
	switch {
	case isEntering:
		setup.League.SetEnteringAverages(map[string]bowling.Score{player.Name: average})
	case average > 0:
		player = figures.Apply(player)
		player.Derived = bowling.Derived{}
	case player.Name == "":
		player.Derived.Handicap = false // No average can follow a bowler without a name.
	}
	if p.handicap.Text() != "" {
		if player.Handicap, err = fields.Score(p.handicap, bowling.ErrHandicap); err != nil {
			return err
		}
		player.Derived.Handicap = false
	}
	setup.Players = append(setup.Players, player)
	return nil
}

// addNewTeams gives a night's league each team that it does not have, with tonight's bowlers as its
// roster. A bowler from another team's roster stays there.
func addNewTeams(setup *match.Setup) {
	for i, name := range setup.LeagueInfo.Teams {
		if known, _ := setup.League.Team(name); name == "" || len(known.Roster) > 0 {
			continue
		}
		team := league.Team{Name: name, Roster: []string{}}
		for _, player := range setup.Players {
			if player.Team == bothTeams[i] && player.Name != "" && !player.Substitute {
				team.Roster = append(team.Roster, player.Name)
			}
		}
		setup.League.SetTeam(name, team)
	}
}

// loadLeague fills in what is known of the league that has just been chosen: the two teams that
// are due to bowl with their rosters, and its rules.
func (s *setupScreen) loadLeague() {
	season := s.season()
	var names []string
	for _, team := range season.League.Teams {
		names = append(names, team.Name)
	}
	s.teamNames[1].AllowNone = names != nil
	for i, due := range season.DueTeams() {
		s.teamNames[i].SetNames(names, due)
	}
	if season.Stored() || season.HasGames() {
		s.rules.Set(season.League.Rules)
	}
	if names != nil {
		s.loadRosters([2]bool{true, true})
	}
}

// loadRosters replaces the players of each team that has changed. A team with a roster gets that,
// and any other an empty line for each player replaced. Team A is then listed above team B.
func (s *setupScreen) loadRosters(changed [2]bool) {
	var players []*playerFields
	lineups := s.season().Lineups(s.chosenTeams())
	for i, team := range bothTeams {
		var members []*playerFields
		for _, p := range s.shownPlayers() {
			if p.team.Value().team == team {
				members = append(members, p)
			}
		}
		if !changed[i] {
			players = append(players, members...)
			continue
		}
		roster := lineups[i]
		if len(roster) == 0 && s.teamNames[i].IsPicked() {
			roster = make([]string, max(len(members), len(lineups[1-i]), 1))
		}
		for _, name := range roster {
			players = append(players, newPlayerFields(bowling.Player{Name: name, Team: team}))
		}
	}
	s.setPlayers(players)
}

// splitIntoTeams puts the first half of the players on team A, and the rest on team B unless A has a
// bye. A player who has a name keeps their team, unless includeNamed is set.
func (s *setupScreen) splitIntoTeams(includeNamed bool) {
	sizeOfA := (s.count.Value + 1) / 2
	for i, p := range s.shownPlayers() {
		if p.name.Value() != "" && !includeNamed {
			continue
		}
		team := bowling.TeamA
		if i >= sizeOfA && s.teamNames[1].IsPicked() {
			team = bowling.TeamB
		}
		p.team.Set(teamRole{team: team})
	}
}
