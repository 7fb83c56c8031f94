package bowling

import (
	"slices"
	"strings"
)

// Career is all that one bowler has bowled under one set of rules, either on the
// lane or off it, and with bumpers, guided, or neither.
type Career struct {
	// Name is the latest spelling.
	Name  string
	Rules Rules
	Lane  bool
	// At most one of Bumpers and Guided is set.
	Bumpers, Guided bool
	// Scores holds each finished game's scratch score, oldest first.
	Scores []Score
	// HighSeries is the best scratch total of three games in a row of one series,
	// or of the two that a short series had. It is 0 without a series.
	HighSeries Score
	// entering is the latest entering average given, or 0.
	entering Score
	Stats
}

// FoldName returns the same text for names that differ only in case or outer
// spaces. Such names belong to one bowler.
func FoldName(name string) string {
	// Going through upper case joins letters with two lower cases, such as σ and ς.
	return strings.ToLower(strings.ToUpper(strings.TrimSpace(name)))
}

// SameName reports whether two names are equal once folded by [FoldName].
func SameName(a, b string) bool { return FoldName(a) == FoldName(b) }

func sumScores(scores []Score) Score {
	var sum Score
	for _, score := range scores {
		sum += score
	}
	return sum
}

// Average returns the pins per game, rounded down.
func (c *Career) Average() Score { return sumScores(c.Scores) / Score(max(len(c.Scores), 1)) }

// minGamesForAverage is how many games it takes for an average to replace an entering one.
const minGamesForAverage = 3

// HandicapAverage returns the average that a handicap or a blind score is based on: the
// entering average until three games are bowled, if there is one.
func (c *Career) HandicapAverage() Score {
	if c.entering > 0 && len(c.Scores) < minGamesForAverage {
		return c.entering
	}
	return c.Average()
}

// HighGame returns the best score, or 0 if there are no games.
func (c *Career) HighGame() Score { return slices.Max(append([]Score{0}, c.Scores...)) }
