package league

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"arcade/bowling"
)

// afterEveryDate is the date of a match that is still to come.
const afterEveryDate Date = "9999-99-99"

// Bowler is one bowler's line in the standings.
type Bowler struct {
	Name string
	// Team has the bowler on its roster. For a substitute it is the team that they last bowled for.
	Team       string
	Substitute bool
	Games      int
	// Pins, Average and the highs are scratch. HighSeries is 0 without two games in a night.
	Pins, Average        bowling.Score
	HighGame, HighSeries bowling.Score
	// Next holds the figures for the bowler's next match.
	Next Figures
	// Latest holds the bowler's games of the latest week.
	Latest []Game
}

// Game is one bowler's scratch score in one game. It is the zero value for a game that they were not in.
type Game struct {
	Score bowling.Score
	// Absent is set on a blind, and Retired on a game that was left, with the score that the team got.
	Played, Absent, Retired bool
}

// rankBowlers returns everyone who is on a roster or has been in a line-up, the highest average first.
func (s *Season) rankBowlers(outcomes []Outcome, latestWeek int) []Bowler {
	byName := map[string]*Bowler{}
	bowler := func(name string) *Bowler {
		folded := bowling.FoldName(name)
		if byName[folded] == nil {
			byName[folded] = &Bowler{}
		}
		byName[folded].Name = strings.TrimSpace(name)
		return byName[folded]
	}
	for _, o := range outcomes {
		for _, night := range bowlerNights(o) {
			b := bowler(night.name)
			b.Games += len(night.games)
			b.Pins += bowling.Sum(night.games).Scratch
			b.HighGame = max(b.HighGame, bestRun(night.games, 1, scratchOf))
			b.HighSeries = max(b.HighSeries, bestSeries(night.games, o.Terms, scratchOf))
		}
		for _, games := range gamesByBowler(o) {
			b := bowler(games.name)
			b.Team = cmp.Or(o.TeamName(games.team), b.Team)
			b.Substitute = b.Team != ""
			if o.Week == latestWeek {
				b.Latest = append(b.Latest, games.games...)
			}
		}
	}
	for _, team := range s.League.Teams {
		for _, name := range team.Roster {
			if isBowler(bowling.Player{Name: name}) {
				b := bowler(name)
				b.Team = team.Name
				b.Substitute = false
			}
		}
	}

	next := Match{Date: afterEveryDate, Fixture: Fixture{Week: latestWeek + 1}}
	var bowlers []Bowler
	for _, name := range slices.Sorted(maps.Keys(byName)) {
		b := byName[name]
		b.Average = tally{games: b.Games, pins: b.Pins}.average()
		b.Next = s.Figures(next, bowling.Player{Name: b.Name})
		bowlers = append(bowlers, *b)
	}
	slices.SortStableFunc(bowlers, func(a, b Bowler) int { return cmp.Compare(b.Average, a.Average) })
	return bowlers
}

// bowlerGames is one bowler's part in a match.
type bowlerGames struct {
	name string
	team bowling.Team
	// games has an element for each game of the match.
	games []Game
}

// gamesByBowler returns the part of each bowler in a match, by folded name.
func gamesByBowler(o Outcome) map[string]bowlerGames {
	byName := map[string]bowlerGames{}
	for n, game := range o.Games {
		for player, result := range lines(game) {
			if !isBowler(player) {
				continue
			}
			name := bowling.FoldName(player.Name)
			games := byName[name].games
			if games == nil {
				games = make([]Game, len(o.Games))
			}
			games[n] = Game{Score: result.Scratch, Played: true, Absent: player.Absent(), Retired: result.Retired}
			byName[name] = bowlerGames{name: player.Name, team: player.Team, games: games}
		}
	}
	return byName
}
