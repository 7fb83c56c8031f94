package league

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
)

// rosterMatches is how many of a team's latest matches its roster is inferred from. A bowler who has
// left the league drops out of them.
const rosterMatches = 6

// candidate is someone who has been in a team's line-up, or one of its vacancies.
type candidate struct {
	team *inferredTeam
	name string
	// starts counts the matches that the candidate began, and games all their games.
	starts, games int
	// place is where the candidate last stood in the line-up.
	place int
}

type inferredTeam struct {
	name string
	// lineups holds, for each of the team's matches, its players in each game.
	lineups  [][][]bowling.Player
	regulars []*candidate
}

// inferTeams returns the teams that have bowled and are not among the known ones. The regulars of
// each are those who began most of its latest matches, and who are on no other roster.
func inferTeams(known []Team, matches []Match) []Team {
	taken := map[string]bool{}
	for _, team := range known {
		for _, name := range team.Roster {
			taken[bowling.FoldName(name)] = true
		}
	}
	teams := unknownTeams(known, matches)
	var candidates []*candidate
	for _, team := range teams {
		candidates = append(candidates, team.candidates()...)
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(b.starts, a.starts), cmp.Compare(b.games, a.games))
	})
	for _, c := range candidates {
		name := bowling.FoldName(c.name)
		if (IsVacancy(name) || !taken[name]) && len(c.team.regulars) < c.team.size() {
			c.team.regulars = append(c.team.regulars, c)
			taken[name] = true
		}
	}

	var inferred []Team
	for _, team := range teams {
		slices.SortStableFunc(team.regulars, func(a, b *candidate) int { return cmp.Compare(a.place, b.place) })
		roster := []string{}
		for _, c := range team.regulars {
			roster = append(roster, c.name)
		}
		inferred = append(inferred, Team{Name: team.name, Roster: roster, Inferred: true})
	}
	return inferred
}

// unknownTeams returns, in order of name, the teams that have bowled and are not among the known ones.
func unknownTeams(known []Team, matches []Match) []*inferredTeam {
	byName := map[string]*inferredTeam{"": nil}
	for _, team := range known {
		byName[bowling.FoldName(team.Name)] = nil
	}
	var teams []*inferredTeam
	for _, m := range matches {
		for i, name := range m.Teams {
			team, seen := byName[bowling.FoldName(name)]
			if seen && team == nil {
				continue
			}
			lineups := lineupsOf(m, Sides()[i])
			if lineups == nil {
				continue
			}
			if team == nil {
				team = &inferredTeam{}
				byName[bowling.FoldName(name)] = team
				teams = append(teams, team)
			}
			team.name = name
			team.lineups = append(team.lineups, lineups)
		}
	}
	for _, team := range teams {
		team.lineups = team.lineups[max(len(team.lineups)-rosterMatches, 0):]
	}
	slices.SortFunc(teams, func(a, b *inferredTeam) int {
		return cmp.Compare(bowling.FoldName(a.name), bowling.FoldName(b.name))
	})
	return teams
}

// lineupsOf returns a side's players in each game that it had any in.
func lineupsOf(m Match, side bowling.Team) [][]bowling.Player {
	var lineups [][]bowling.Player
	for _, game := range m.Games {
		var lineup []bowling.Player
		for _, player := range game.Players {
			if player.Team == side {
				lineup = append(lineup, player)
			}
		}
		if lineup != nil {
			lineups = append(lineups, lineup)
		}
	}
	return lineups
}

// size returns the most places that the team has filled at the start of a match.
func (t *inferredTeam) size() int {
	size := 0
	for _, match := range t.lineups {
		size = max(size, len(match[0]))
	}
	return size
}

// candidates returns those who could be the team's regulars, in the order first seen.
func (t *inferredTeam) candidates() []*candidate {
	var all []*candidate
	byKey := map[string]*candidate{}
	for _, match := range t.lineups {
		for game, lineup := range match {
			vacancies := 0
			for place, player := range lineup {
				name := strings.TrimSpace(player.Name)
				key := bowling.FoldName(name)
				if IsVacancy(name) {
					vacancies++
					name = VacancyName
					key = fmt.Sprint(VacancyName, vacancies)
				}
				if key == "" || player.Substitute {
					continue
				}
				c := byKey[key]
				if c == nil {
					c = &candidate{team: t, place: place}
					byKey[key] = c
					all = append(all, c)
				}
				c.name = name
				c.games++
				if game == 0 {
					c.starts++
					c.place = place
				}
			}
		}
	}
	return all
}
