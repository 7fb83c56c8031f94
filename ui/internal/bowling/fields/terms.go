package fields

import (
	"strconv"

	"arcade/bowling/league"
	"arcade/ui/internal/kit"
)

const handicapFormula = "A handicap is the percentage of what the average falls short of the basis."

// TermWords holds the label and the explanation of each term.
var TermWords = map[league.Term]struct{ Label, Hint string }{
	league.Basis:        {"Handicap basis", handicapFormula},
	league.Percent:      {"Handicap percent", "The share of the gap to the basis that is made up. 0 is scratch."},
	league.GamePoints:   {"Points for a game", "Points for winning a game. A tie splits them."},
	league.SeriesPoints: {"Points for a night", "Points for the most pins over the night. A tie splits them."},
	league.BlindPenalty: {"Blind penalty", "An absent bowler scores their average less this, plus handicap."},
	league.MaxHandicap:  {"Highest handicap", "No handicap is worked out above this. 0 is no limit."},
	league.Vacancy:      {"Vacancy score", "An empty place scores this, with the handicap of such an average."},
	league.ByeMargin:    {"Bye margin", "A lone team takes a point by bowling its averages, less this for each."},
	league.AverageGames: {"Games for an average", "After so many games, a bowler's own average is used."},
	league.Games:        {"Games a night", "How many games a match has."},
}

// NewTerm returns a field for a term, which stands for a value while it is empty.
func NewTerm(term league.Term, value int) *kit.Field {
	return kit.NewField("", strconv.Itoa(value), TermWords[term].Hint, NumberWidth)
}
