package league

import (
	"strconv"

	"arcade/bowling"
)

// Points are counted in halves, since a tie splits them.
type Points int

// Float returns the points as they are spoken of.
func (p Points) Float() float64 { return float64(p) / 2 }

func (p Points) String() string { return strconv.FormatFloat(p.Float(), 'f', -1, 64) }

// Game is a finished game of a league.
type Game struct {
	bowling.Card
	// Teams has the names of teams A and B. One without a name is in no standings.
	Teams [2]string
	// Night is any text that the games of one date share.
	Night string
}

// Side is how one team did in a match.
type Side struct {
	Team string
	// Games has the team's pins in each.
	Games []bowling.Result
	Won   Points
}

// Match is one series between two teams. A side that nobody bowled for has no games,
// and then neither has points.
type Match struct {
	Night string
	Sides [2]Side
}

// Matches returns the series that games make, which are given oldest first.
func Matches(terms Terms, games []Game) []Match {
	type pairing struct{ series, a, b string }
	var matches []Match
	begun := map[pairing]int{}
	for _, game := range games {
		key := pairing{game.SeriesID, bowling.FoldName(game.Teams[0]), bowling.FoldName(game.Teams[1])}
		i, found := begun[key]
		if !found || game.SeriesID == "" {
			i, matches = len(matches), append(matches, Match{Night: game.Night})
			begun[key] = i
		}
		matches[i].addGame(terms, game)
	}
	for i := range matches {
		m := &matches[i]
		m.award(terms.SeriesPoints, bowling.Sum(m.Sides[0].Games), bowling.Sum(m.Sides[1].Games))
	}
	return matches
}

func (m *Match) addGame(terms Terms, game Game) {
	var pins [2]bowling.Result
	for i, team := range []bowling.Team{bowling.TeamA, bowling.TeamB} {
		m.Sides[i].Team, pins[i] = game.Teams[i], bowling.Series{game.Results}.OfTeam(team)[0]
	}
	for i := range pins {
		if side := &m.Sides[i]; pins[i].Bowled || len(side.Games) > 0 {
			side.Games = append(side.Games, pins[i])
		}
	}
	m.award(terms.GamePoints, pins[0], pins[1])
}

func (m *Match) award(points int, a, b bowling.Result) {
	switch {
	case !a.Bowled || !b.Bowled:
	case a.Total() > b.Total():
		m.Sides[0].Won += Points(2 * points)
	case b.Total() > a.Total():
		m.Sides[1].Won += Points(2 * points)
	default:
		m.Sides[0].Won += Points(points)
		m.Sides[1].Won += Points(points)
	}
}
