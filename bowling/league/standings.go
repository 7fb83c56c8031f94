package league

import (
	"cmp"
	"maps"
	"slices"

	"arcade/bowling"
)

// Standings are how a league stands.
type Standings struct {
	// Teams are by points won and then by pins, and Bowlers by average.
	Teams   []Team
	Bowlers []Bowler
	// Nights counts the dates played on, and Latest has the matches of the last.
	Nights int
	Latest []Match
}

// Team is a line of the table.
type Team struct {
	// Place counts from 1. Teams level on points and on pins share one.
	Place     int
	Name      string
	Won, Lost Points
	// Pins includes handicaps, and Scratch does not.
	Pins, Scratch bowling.Score
}

// Bowler is a career within the league.
type Bowler struct {
	*bowling.Career
	// Team is the latest bowled for, and Handicap the one for the next night.
	Team     string
	Handicap bowling.Score
}

// Stand derives the standings from finished games, which are given oldest first.
func Stand(terms Terms, games []Game) Standings {
	matches, nights := Matches(terms, games), map[string]bool{}
	for _, game := range games {
		nights[game.Night] = true
	}
	s := Standings{Teams: rankTeams(matches), Bowlers: rankBowlers(terms, games), Nights: len(nights)}
	for _, m := range matches {
		if m.Night == games[len(games)-1].Night && len(m.Sides[0].Games)+len(m.Sides[1].Games) > 0 {
			s.Latest = append(s.Latest, m)
		}
	}
	return s
}

func rankTeams(matches []Match) []Team {
	byName := map[string]Team{}
	for _, m := range matches {
		for i, side := range m.Sides {
			name := bowling.FoldName(side.Team)
			if name == "" || len(side.Games) == 0 {
				continue
			}
			t, pins := byName[name], bowling.Sum(side.Games)
			byName[name] = Team{
				Name: side.Team, Won: t.Won + side.Won, Lost: t.Lost + m.Sides[1-i].Won,
				Pins: t.Pins + pins.Total(), Scratch: t.Scratch + pins.Scratch,
			}
		}
	}
	order := func(a, b Team) int { return cmp.Or(cmp.Compare(b.Won, a.Won), cmp.Compare(b.Pins, a.Pins)) }
	teams := slices.SortedFunc(maps.Values(byName), func(a, b Team) int { return cmp.Or(order(a, b), cmp.Compare(a.Name, b.Name)) })
	for i := range teams {
		teams[i].Place = i + 1
		if i > 0 && order(teams[i-1], teams[i]) == 0 {
			teams[i].Place = teams[i-1].Place
		}
	}
	return teams
}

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
		bowlers = append(bowlers, Bowler{c, teamOf[bowling.FoldName(c.Name)], terms.Handicap(c.HandicapAverage())})
	}
	slices.SortStableFunc(bowlers, func(a, b Bowler) int { return cmp.Compare(b.Average(), a.Average()) })
	return bowlers
}

// TeamOf returns the name of a player's team, if it has one.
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
