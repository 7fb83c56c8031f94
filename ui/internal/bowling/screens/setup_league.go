package screens

import (
	"cmp"
	"errors"
	"math"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/kit"
)

var (
	errLeagueName = errors.New("give the league a name")
	errSameTeam   = errors.New("a team cannot meet itself")
	errNoAverage  = errors.New("a blind score needs an average: type one beside the name")
)

// bothTeams gives the team for each index of an array that has an element for A and one for B.
var bothTeams = [2]bowling.Team{bowling.TeamA, bowling.TeamB}

// termFields holds a field for each of a league's terms. The basis and the percentage also serve
// outside a league, for handicaps that come from averages.
type termFields map[league.Term]*kit.Field

func newTermFields() termFields {
	const formula = "A handicap is the percentage of what the average falls short of the basis."
	hints := map[league.Term]string{
		league.Basis:        formula,
		league.Percent:      formula + " 0 is scratch.",
		league.GamePoints:   "Points for winning a game. A tie splits them.",
		league.SeriesPoints: "Points for the most pins over the night. A tie splits them.",
		league.BlindPenalty: "An absent bowler scores their average less this, plus handicap.",
	}
	fields := termFields{}
	for _, term := range league.AllTerms() {
		placeholder := strconv.Itoa(league.Usual().Get(term))
		fields[term] = kit.NewField("", placeholder, hints[term], numberFieldWidth)
	}
	return fields
}

// suggest puts some terms in the fields, as text that typing replaces.
func (f termFields) suggest(terms league.Terms) {
	for term, field := range f {
		field.Suggest(strconv.Itoa(terms.Get(term)))
	}
}

// parse returns the terms in the fields. If any field is invalid, its term is 0, and parse also
// returns the first such field and its error.
func (f termFields) parse() (terms league.Terms, invalid kit.Control, firstErr error) {
	for _, term := range league.AllTerms() {
		value, err := parseNumber(f[term], math.MaxInt)
		if err != nil {
			value = -1 // No term takes this, and the term's own error says what it does take.
		}
		err = term.Check(value)
		if err == nil {
			terms = terms.With(term, value)
		} else if firstErr == nil {
			invalid = f[term]
			firstErr = err
		}
	}
	return terms, invalid, firstErr
}

// parseLeagueInfo returns the league and the teams that are chosen, or else the invalid control and
// its error.
func (o *setupOptions) parseLeagueInfo(terms league.Terms) (match.LeagueInfo, kit.Control, error) {
	if !o.inLeague() {
		return match.LeagueInfo{}, nil, nil
	}
	info := match.LeagueInfo{League: o.league.value(), Terms: terms}
	for i, choice := range o.teamNames {
		info.Teams[i] = cmp.Or(choice.value(), choice.newName.Placeholder)
	}
	switch {
	case info.League == "":
		return info, o.league.newName, errLeagueName
	case bowling.FoldName(info.Teams[0]) == bowling.FoldName(info.Teams[1]):
		return info, o.teamNames[1].controls()[0].control, errSameTeam
	}
	return info, nil, nil
}

// knownTeams returns the teams that have bowled in the chosen league.
func (s *setupScreen) knownTeams() []match.Team {
	if known := s.directory.League(s.league.value()); known != nil {
		return known.Teams
	}
	return nil
}

// setTeamNames offers the chosen league's teams for A and for B, and picks a name for each.
func (s *setupScreen) setTeamNames(picked [2]string) {
	var names []string
	for _, team := range s.knownTeams() {
		names = append(names, team.Name)
	}
	for i, choice := range s.teamNames {
		choice.setNames(names, picked[i])
	}
}

// loadLeague fills in what is known of the league that has just been chosen: its first two teams
// with their rosters, its terms and its rules.
func (s *setupScreen) loadLeague() {
	var picked [2]string
	for i, team := range s.knownTeams() {
		if i < len(picked) {
			picked[i] = team.Name
		}
	}
	s.setTeamNames(picked)
	if known := s.directory.League(s.league.value()); known != nil {
		s.terms.suggest(known.Terms)
		s.rules.Set(known.Rules)
		s.loadRosters([2]bool{true, true})
	}
}

// loadRosters replaces the players of each team that has changed. A known team gets its roster, and a
// new team gets an empty line for each player replaced. Team A is then listed above team B.
func (s *setupScreen) loadRosters(changed [2]bool) {
	var players []*playerFields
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
		roster := make([]string, max(len(members), 1))
		if picked := s.teamNames[i].choice.Value(); picked >= 0 {
			roster = s.knownTeams()[picked].Roster
		}
		for _, name := range roster {
			players = append(players, newPlayerFields(bowling.Player{Name: name, Team: team}))
		}
	}
	s.setPlayers(players)
}

// splitIntoTeams puts the first half of the players on team A, and the rest on team B. A player who
// has a name keeps their team, unless includeNamed is set.
func (s *setupScreen) splitIntoTeams(includeNamed bool) {
	sizeOfA := (s.count.Value + 1) / 2
	for i, p := range s.shownPlayers() {
		if p.name.Value() != "" && !includeNamed {
			continue
		}
		team := bowling.TeamA
		if i >= sizeOfA {
			team = bowling.TeamB
		}
		p.team.Set(teamRole{team: team})
	}
}
