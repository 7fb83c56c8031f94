package league

import (
	"strconv"

	"arcade/bowling"
)

// Points is a number of league points, counted in half points since a tie splits them.
type Points int

// wholePoint is the value of one league point.
const wholePoint = 2

// Float returns the number in whole points, such as 2.5 for five half points.
func (p Points) Float() float64 { return float64(p) / wholePoint }

// String formats the number in whole points, such as "2.5".
func (p Points) String() string { return strconv.FormatFloat(p.Float(), 'f', -1, 64) }

// Game is a finished game of a league.
type Game struct {
	bowling.Card
	// Teams holds the names of teams A and B. A team without a name is left out of the standings.
	Teams [2]string
	// Night is any text that the games of one date share.
	Night string
}

// Side is how one team did in a match.
type Side struct {
	Team string
	// Games holds the team's pins in each game of the match.
	Games []bowling.Result
	Won   Points
}

// Match is one series between two teams. A side that nobody bowled for has no games,
// and then neither side wins points.
type Match struct {
	Night string
	Sides [2]Side
}

// Matches groups games into matches, and awards the points. The games are given oldest first. A game
// with no series ID is a match by itself.
func Matches(terms Terms, games []Game) []Match {
	type matchKey struct{ seriesID, teamA, teamB string }
	var matches []Match
	indexOf := map[matchKey]int{}
	for _, game := range games {
		key := matchKey{
			seriesID: game.SeriesID,
			teamA:    bowling.FoldName(game.Teams[0]),
			teamB:    bowling.FoldName(game.Teams[1]),
		}
		i, found := indexOf[key]
		if !found || game.SeriesID == "" {
			i = len(matches)
			indexOf[key] = i
			matches = append(matches, Match{Night: game.Night})
		}
		matches[i].addGame(terms, game)
	}
	for i := range matches {
		m := &matches[i]
		m.award(terms.SeriesPoints, bowling.Sum(m.Sides[0].Games), bowling.Sum(m.Sides[1].Games))
	}
	return matches
}

// addGame adds each side's pins in a game to the match, and awards the points for that game.
func (m *Match) addGame(terms Terms, game Game) {
	oneGame := bowling.Series{game.Results}
	var pins [2]bowling.Result
	for i, team := range []bowling.Team{bowling.TeamA, bowling.TeamB} {
		pins[i] = oneGame.OfTeam(team)[0]
		side := &m.Sides[i]
		side.Team = game.Teams[i]
		// A side's games start with the first game that anybody bowled for it.
		if pins[i].Bowled || len(side.Games) > 0 {
			side.Games = append(side.Games, pins[i])
		}
	}
	m.award(terms.GamePoints, pins[0], pins[1])
}

// award gives a number of whole points to the side with the higher total, or splits the points in a
// tie. It awards nothing unless both sides bowled.
func (m *Match) award(wholePoints int, a, b bowling.Result) {
	if !a.Bowled || !b.Bowled {
		return
	}
	points := Points(wholePoints * wholePoint)
	switch {
	case a.Total() > b.Total():
		m.Sides[0].Won += points
	case b.Total() > a.Total():
		m.Sides[1].Won += points
	default:
		m.Sides[0].Won += points / 2
		m.Sides[1].Won += points / 2
	}
}
