// Package league derives a season's standings from its games.
//
// Like package bowling it is pure: it reads no files, clock or global randomness.
package league

import (
	"errors"

	"arcade/bowling"
)

// maxPoints is the most that a game or a series may be worth.
const maxPoints = 100

// Reasons for refusing terms.
var (
	ErrBasis   = errors.New("the basis is a score from 0 to 300")
	ErrPercent = errors.New("the percentage is a whole number from 0 to 100")
	ErrPoints  = errors.New("points are a whole number from 0 to 100")
	ErrPenalty = errors.New("the blind penalty is a whole number from 0 to 300")
)

// Terms are the numbers that a league plays by.
type Terms struct {
	// A handicap is Percent of what an average falls short of the Basis.
	Basis   bowling.Score `json:"basis"`
	Percent int           `json:"percent"`
	// GamePoints go to the winner of each game, and SeriesPoints to the team with more
	// pins over the night. Both count handicaps.
	GamePoints   int `json:"game_points"`
	SeriesPoints int `json:"series_points"`
	// BlindPenalty is taken from an absent bowler's average.
	BlindPenalty bowling.Score `json:"blind_penalty"`
}

// Usual returns the terms of a league that has not chosen its own.
func Usual() Terms {
	return Terms{Basis: 220, Percent: 90, GamePoints: 1, SeriesPoints: 1, BlindPenalty: 10}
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
)

// AllTerms returns every term, in the order of the fields of [Terms].
func AllTerms() []Term { return []Term{Basis, Percent, GamePoints, SeriesPoints, BlindPenalty} }

// Check returns why a term cannot have a value, or nil.
func (term Term) Check(value int) error {
	outside := func(highest int) bool { return value < 0 || value > highest }
	switch {
	case term == Basis && outside(int(bowling.PerfectScore)):
		return ErrBasis
	case term == Percent && outside(100):
		return ErrPercent
	case (term == GamePoints || term == SeriesPoints) && outside(maxPoints):
		return ErrPoints
	case term == BlindPenalty && outside(int(bowling.PerfectScore)):
		return ErrPenalty
	}
	return nil
}

// Get returns the value of one term, or 0 for a term that does not exist.
func (t Terms) Get(term Term) int {
	switch term {
	case Basis:
		return int(t.Basis)
	case Percent:
		return t.Percent
	case GamePoints:
		return t.GamePoints
	case SeriesPoints:
		return t.SeriesPoints
	case BlindPenalty:
		return int(t.BlindPenalty)
	}
	return 0
}

// With returns the terms with one of them changed.
func (t Terms) With(term Term, value int) Terms {
	switch term {
	case Basis:
		t.Basis = bowling.Score(value)
	case Percent:
		t.Percent = value
	case GamePoints:
		t.GamePoints = value
	case SeriesPoints:
		t.SeriesPoints = value
	case BlindPenalty:
		t.BlindPenalty = bowling.Score(value)
	}
	return t
}

// Check returns why no league can have these terms, or nil.
func (t Terms) Check() error {
	for _, term := range AllTerms() {
		if err := term.Check(t.Get(term)); err != nil {
			return err
		}
	}
	return nil
}

// Handicap returns the handicap of a bowler with an average.
func (t Terms) Handicap(average bowling.Score) bowling.Score {
	return bowling.Handicap(average, t.Basis, t.Percent)
}

// Blind returns the scratch score of an absent bowler with an average. It is at least 1,
// since a [bowling.Player] with a blind of 0 is present.
func (t Terms) Blind(average bowling.Score) bowling.Score { return max(average-t.BlindPenalty, 1) }
