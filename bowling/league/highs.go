package league

import (
	"cmp"
	"maps"
	"slices"

	"arcade/bowling"
)

// maxHighs is how many bowlers or teams each list of [Highs] has at most.
const maxHighs = 3

// Highs holds the season's best, of bowlers or of teams. In each list the best comes first, and
// no name is there twice.
type Highs struct {
	Game, Series                 []High
	HandicapGame, HandicapSeries []High
}

// High is somebody's best score, and the week in which they first made it.
type High struct {
	Name  string
	Score bowling.Score
	Week  int
}

func bowlerLines(o Outcome) []Line { return o.Lines }

// teamLines returns a line for each named team, with the games that it has pins for.
func teamLines(o Outcome) []Line {
	var teams []Line
	for i, side := range o.Sides {
		team := Line{Name: o.Teams[i]}
		for _, game := range side.Games {
			if game.Bowled && team.Name != "" {
				team.counted = append(team.counted, game.Result)
			}
		}
		teams = append(teams, team)
	}
	return teams
}

func scratchOf(r bowling.Result) bowling.Score { return r.Scratch }

// bestRun returns the most pins in any run of so many games, or in all of them if there are fewer.
func bestRun(games []bowling.Result, length int, pinsOf func(bowling.Result) bowling.Score) bowling.Score {
	var best bowling.Score
	for end := range games {
		best = max(best, pinsOf(bowling.Sum(games[max(end+1-length, 0):end+1])))
	}
	return best
}

// bestSeries returns 0 for a single game, which is no series.
func bestSeries(games []bowling.Result, terms Terms, pinsOf func(bowling.Result) bowling.Score) bowling.Score {
	if len(games) < 2 {
		return 0
	}
	return bestRun(games, max(terms.Games, 2), pinsOf)
}

// bestByName holds each bowler's or team's best in one category, by folded name.
type bestByName map[string]High

func (b bestByName) offer(name string, score bowling.Score, week int) {
	if folded := bowling.FoldName(name); score > b[folded].Score {
		b[folded] = High{Name: name, Score: score, Week: week}
	}
}

func (b bestByName) top() []High {
	highs := slices.SortedFunc(maps.Values(b), func(a, b High) int {
		return cmp.Or(cmp.Compare(b.Score, a.Score), cmp.Compare(a.Week, b.Week), cmp.Compare(a.Name, b.Name))
	})
	return highs[:min(len(highs), maxHighs)]
}

func highsOf(outcomes []Outcome, linesOf func(Outcome) []Line) Highs {
	game, series := bestByName{}, bestByName{}
	handicapGame, handicapSeries := bestByName{}, bestByName{}
	for _, o := range outcomes {
		for _, line := range linesOf(o) {
			game.offer(line.Name, bestRun(line.counted, 1, scratchOf), o.Week)
			series.offer(line.Name, bestSeries(line.counted, o.Terms, scratchOf), o.Week)
			handicapGame.offer(line.Name, bestRun(line.counted, 1, bowling.Result.Total), o.Week)
			handicapSeries.offer(line.Name, bestSeries(line.counted, o.Terms, bowling.Result.Total), o.Week)
		}
	}
	return Highs{
		Game:           game.top(),
		Series:         series.top(),
		HandicapGame:   handicapGame.top(),
		HandicapSeries: handicapSeries.top(),
	}
}
