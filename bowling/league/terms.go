// Package league derives a season's standings from its games.
//
// It is pure, as package bowling is.
package league

import (
	"errors"

	"arcade/bowling"
)

// MostPoints is the most that a game or a series may be worth.
const MostPoints = 100

// Reasons for refusing terms.
var (
	ErrBasis   = errors.New("the basis is a score from 0 to 300")
	ErrPercent = errors.New("the percentage is a whole number from 0 to 100")
	ErrPoints  = errors.New("points are a whole number from 0 to 100")
	ErrPenalty = errors.New("the blind penalty is a whole number from 0 to 300")
)

// Terms are the rules that a league plays by.
type Terms struct {
	// A handicap is Percent of what an average falls short of the Basis.
	Basis   bowling.Score
	Percent int
	// GamePoints go to the winner of each game, and SeriesPoints to the team with more
	// pins over the night. Both count handicaps.
	GamePoints, SeriesPoints int
	// BlindPenalty is taken from an absent bowler's average.
	BlindPenalty bowling.Score
}

// Usual returns the terms of a league that has not said otherwise.
func Usual() Terms {
	return Terms{Basis: 220, Percent: 90, GamePoints: 1, SeriesPoints: 1, BlindPenalty: 10}
}

// Check returns why no league can have these terms, or nil.
func (t Terms) Check() error {
	switch {
	case t.Basis < 0 || t.Basis > bowling.PerfectScore:
		return ErrBasis
	case t.Percent < 0 || t.Percent > 100:
		return ErrPercent
	case min(t.GamePoints, t.SeriesPoints) < 0 || max(t.GamePoints, t.SeriesPoints) > MostPoints:
		return ErrPoints
	case t.BlindPenalty < 0 || t.BlindPenalty > bowling.PerfectScore:
		return ErrPenalty
	}
	return nil
}

// Handicap returns that of a bowler with an average.
func (t Terms) Handicap(average bowling.Score) bowling.Score {
	return bowling.Handicap(average, t.Basis, t.Percent)
}

// Blind returns the scratch score of an absent bowler with an average. It is at least 1,
// since a [bowling.Player] with a blind of 0 is present.
func (t Terms) Blind(average bowling.Score) bowling.Score { return max(average-t.BlindPenalty, 1) }
