package league

import (
	"fmt"

	"arcade/bowling"
)

// MaxGames is the most games that a league's night may have.
const MaxGames = 12

// Terms are the numbers that a league plays by.
type Terms struct {
	// A handicap is Percent of what an average falls short of the Basis.
	Basis   int `json:"basis"`
	Percent int `json:"percent"`
	// GamePoints go to the winner of each game, and SeriesPoints to the team with more
	// pins over the night. Both count handicaps.
	GamePoints   int `json:"game_points"`
	SeriesPoints int `json:"series_points"`
	// BlindPenalty is taken from an absent bowler's average.
	BlindPenalty int `json:"blind_penalty"`
	// MaxHandicap is 0 if handicaps have no cap.
	MaxHandicap int `json:"max_handicap"`
	// Vacancy is both the score and the average of an empty place in a team.
	Vacancy int `json:"vacancy"`
	// ByeMargin is how far each bowler may be under their average, on a bye, and still earn a point.
	ByeMargin int `json:"bye_margin"`
	// AverageGames is how many games it takes for an average to replace the entering one.
	AverageGames int `json:"average_games"`
	// Games is how many games a match has.
	Games int `json:"games"`
}

// Usual returns the terms of a league that has not chosen its own.
func Usual() Terms {
	return Terms{
		Basis:        220,
		Percent:      90,
		GamePoints:   1,
		SeriesPoints: 1,
		BlindPenalty: 10,
		Vacancy:      120,
		ByeMargin:    10,
		AverageGames: 3,
		Games:        3,
	}
}

// Term names one field of [Terms], so that a form or a file can go through them all without
// listing them again. Its text is the field's name in JSON.
type Term string

// The terms.
const (
	Basis        Term = "basis"
	Percent      Term = "percent"
	GamePoints   Term = "game_points"
	SeriesPoints Term = "series_points"
	BlindPenalty Term = "blind_penalty"
	MaxHandicap  Term = "max_handicap"
	Vacancy      Term = "vacancy"
	ByeMargin    Term = "bye_margin"
	AverageGames Term = "average_games"
	Games        Term = "games"
)

// termSpec says where a term is kept, and what it may be.
type termSpec struct {
	term Term
	// noun names the term in an error.
	noun            string
	lowest, highest int
	field           func(*Terms) *int
}

const (
	maxScore  = int(bowling.PerfectScore)
	maxPoints = 100
)

var termSpecs = []termSpec{
	{Basis, "the basis", 0, maxScore, func(t *Terms) *int { return &t.Basis }},
	{Percent, "the percentage", 0, 100, func(t *Terms) *int { return &t.Percent }},
	{GamePoints, "a game's points", 0, maxPoints, func(t *Terms) *int { return &t.GamePoints }},
	{SeriesPoints, "a night's points", 0, maxPoints, func(t *Terms) *int { return &t.SeriesPoints }},
	{BlindPenalty, "the blind penalty", 0, maxScore, func(t *Terms) *int { return &t.BlindPenalty }},
	{MaxHandicap, "the highest handicap", 0, maxScore, func(t *Terms) *int { return &t.MaxHandicap }},
	{Vacancy, "a vacancy's score", 1, maxScore, func(t *Terms) *int { return &t.Vacancy }},
	{ByeMargin, "a bye's margin", 0, maxScore, func(t *Terms) *int { return &t.ByeMargin }},
	{AverageGames, "the games for an average", 1, 99, func(t *Terms) *int { return &t.AverageGames }},
	{Games, "the games of a night", 1, MaxGames, func(t *Terms) *int { return &t.Games }},
}

// spec returns false for a term that does not exist.
func (term Term) spec() (termSpec, bool) {
	for _, spec := range termSpecs {
		if spec.term == term {
			return spec, true
		}
	}
	return termSpec{}, false
}

// AllTerms returns every term, in the order of the fields of [Terms].
func AllTerms() []Term {
	var all []Term
	for _, spec := range termSpecs {
		all = append(all, spec.term)
	}
	return all
}

// Check returns why a term cannot have a value, or nil.
func (term Term) Check(value int) error {
	spec, exists := term.spec()
	if exists && (value < spec.lowest || value > spec.highest) {
		return fmt.Errorf("%s must be a whole number from %d to %d", spec.noun, spec.lowest, spec.highest)
	}
	return nil
}

// Get returns the value of one term, or 0 for a term that does not exist.
func (t Terms) Get(term Term) int {
	if spec, exists := term.spec(); exists {
		return *spec.field(&t)
	}
	return 0
}

// With returns the terms with one of them changed.
func (t Terms) With(term Term, value int) Terms {
	if spec, exists := term.spec(); exists {
		*spec.field(&t) = value
	}
	return t
}

// Check returns why no league can have these terms, or nil.
func (t Terms) Check() error {
	for _, spec := range termSpecs {
		if err := spec.term.Check(*spec.field(&t)); err != nil {
			return err
		}
	}
	return nil
}

// Handicap returns the handicap of a bowler with an average.
func (t Terms) Handicap(average bowling.Score) bowling.Score {
	handicap := bowling.Handicap(average, bowling.Score(t.Basis), t.Percent)
	if t.MaxHandicap > 0 {
		return min(handicap, bowling.Score(t.MaxHandicap))
	}
	return handicap
}

// Blind returns the scratch score of an absent bowler with an average. It is at least 1,
// since a [bowling.Player] with a blind of 0 is present.
func (t Terms) Blind(average bowling.Score) bowling.Score {
	return max(average-bowling.Score(t.BlindPenalty), 1)
}
