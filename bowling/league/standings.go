package league

import (
	"cmp"
	"maps"
	"slices"

	"arcade/bowling"
)

// Standings rank the teams and bowlers of a league.
type Standings struct {
	// Teams is sorted by points won and then by pins, and Bowlers by average. The best come first.
	Teams   []Team
	Bowlers []Bowler
	// Nights counts the dates played on, and Latest holds the matches of the last date.
	Nights int
	Latest []Match
}

// Team is one team's line in the standings.
type Team struct {
	// Place counts from 1. Teams level on points and on pins share a place.
	Place     int
	Name      string
	Won, Lost Points
	// Pins includes handicaps, and Scratch does not.
	Pins, Scratch bowling.Score
}

// Bowler is a career within the league.
type Bowler struct {
	*bowling.Career
	// Team is the team that the bowler last bowled for.
	Team string
	// Handicap is the bowler's handicap for the next night.
	Handicap bowling.Score
}

// Stand derives the standings from finished games, which are given oldest first.
func Stand(terms Terms, games []Game) Standings {
	matches := Matches(terms, games)
	nights := map[string]bool{}
	for _, game := range games {
		nights[game.Night] = true
	}
	s := Standings{Teams: rankTeams(matches), Bowlers: rankBowlers(terms, games), Nights: len(nights)}
	for _, m := range matches {
		onLastNight := m.Night == games[len(games)-1].Night
		anyTeamBowled := len(m.Sides[0].Games) > 0 || len(m.Sides[1].Games) > 0
		if onLastNight && anyTeamBowled {
			s.Latest = append(s.Latest, m)
		}
	}
	return s
}

// rankTeams totals the points and pins of each named team, and returns the teams in order of place.
func rankTeams(matches []Match) []Team {
	byName := map[string]Team{}
	for _, m := range matches {
		for i, side := range m.Sides {
			name := bowling.FoldName(side.Team)
			if name == "" || len(side.Games) == 0 {
				continue
			}
			opponent := m.Sides[1-i]
			pins := bowling.Sum(side.Games)
			team := byName[name]
			team.Name = side.Team
			team.Won += side.Won
			team.Lost += opponent.Won
			team.Pins += pins.Total()
			team.Scratch += pins.Scratch
			byName[name] = team
		}
	}
	teams := slices.SortedFunc(maps.Values(byName), func(a, b Team) int {
		return cmp.Or(compareTeams(a, b), cmp.Compare(a.Name, b.Name))
	})
	for i := range teams {
		teams[i].Place = i + 1
		if i > 0 && compareTeams(teams[i-1], teams[i]) == 0 {
			teams[i].Place = teams[i-1].Place
		}
	}
	return teams
}

// compareTeams puts the team with more points first, or else the team with more pins.
func compareTeams(a, b Team) int {
	return cmp.Or(cmp.Compare(b.Won, a.Won), cmp.Compare(b.Pins, a.Pins))
}

// rankBowlers returns the bowlers' careers over the games, the highest average first.
func rankBowlers(terms Terms, games []Game) []Bowler {
	var book bowling.CareerBook
	teamOf := map[string]string{}
	for _, game := range games {
		book.AddCard(game.Card)
		for _, player := range game.Players {
			if team := game.TeamOf(player); team != "" {
				teamOf[bowling.FoldName(player.Name)] = team
			}
		}
	}
	var bowlers []Bowler
	for _, c := range book.Careers() {
		bowlers = append(bowlers, Bowler{
			Career:   c,
			Team:     teamOf[bowling.FoldName(c.Name)],
			Handicap: terms.Handicap(c.HandicapAverage()),
		})
	}
	slices.SortStableFunc(bowlers, func(a, b Bowler) int { return cmp.Compare(b.Average(), a.Average()) })
	return bowlers
}

// TeamOf returns the name of a player's team, or "" if the player is in no named team.
func (g *Game) TeamOf(player bowling.Player) string {
	switch player.Team {
	case bowling.TeamA:
		return g.Teams[0]
	case bowling.TeamB:
		return g.Teams[1]
	default:
		return ""
	}
}
