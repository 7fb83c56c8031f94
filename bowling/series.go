package bowling

import (
	"cmp"
	"errors"
	"slices"
)

// ErrSeries refuses earlier games that cannot be those of these players.
var ErrSeries = errors.New("the earlier games do not fit the players")

// Result is how one bowler did in one game. The zero value stands for a game
// that the bowler was not there for.
type Result struct {
	Scratch, Handicap Score
	Team              Team
	// Bowled is set once a ball was thrown, or a total or a blind score given.
	Bowled bool
	// Retired and Stopped are as in [Bowler].
	Retired, Stopped bool
	// InPlay is set while the bowler has balls to throw.
	InPlay bool
	// FramesLeft counts the frames that the bowler has not begun.
	FramesLeft FrameNumber
}

// Total returns the score with the handicap added.
func (r Result) Total() Score { return r.Scratch + r.Handicap }

// Series holds the results of each game, by seat. A game from before someone
// joined has fewer seats.
type Series [][]Result

// Of returns a bowler's result in each game.
func (s Series) Of(seat Seat) []Result {
	results := make([]Result, len(s))
	for i, game := range s {
		if seat >= 0 && int(seat) < len(game) {
			results[i] = game[seat]
		}
	}
	return results
}

// OfTeam returns the sum of a team's results in each game.
func (s Series) OfTeam(team Team) []Result {
	results := make([]Result, len(s))
	for i, game := range s {
		members := slices.DeleteFunc(slices.Clone(game), func(r Result) bool { return r.Team != team })
		results[i] = Sum(members)
	}
	return results
}

// Teams returns the teams that anyone has bowled for, A first.
func (s Series) Teams() []Team {
	results := slices.Concat(s...)
	teams := []Team{}
	for _, team := range []Team{TeamA, TeamB} {
		if slices.ContainsFunc(results, func(r Result) bool { return r.Team == team }) {
			teams = append(teams, team)
		}
	}
	return teams
}

// Ranking returns the seats of the latest game by their totals over the series with
// handicap, best first. Seats that tie keep their order.
func (s Series) Ranking() []Seat {
	if len(s) == 0 {
		return nil
	}
	latest := s[len(s)-1]
	seats := make([]Seat, len(latest))
	totals := make([]Score, len(latest))
	for seat := range Seat(len(seats)) {
		seats[seat] = seat
		totals[seat] = Sum(s.Of(seat)).Total()
	}
	slices.SortStableFunc(seats, func(a, b Seat) int { return cmp.Compare(totals[b], totals[a]) })
	return seats
}

// Sum adds results up.
func Sum(results []Result) Result {
	var sum Result
	for _, r := range results {
		sum.Scratch += r.Scratch
		sum.Handicap += r.Handicap
		sum.Bowled = sum.Bowled || r.Bowled
	}
	return sum
}

func (s Series) clone() Series {
	var clone Series
	for _, game := range s {
		clone = append(clone, slices.Clone(game))
	}
	return clone
}
