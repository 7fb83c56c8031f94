package bowling

import "errors"

// Reasons for refusing a score that comes without its balls.
var (
	ErrScore    = errors.New("a score is a whole number from 0 to 300")
	ErrHasBalls = errors.New("that bowler's balls are on the sheet already")
)

// TotalOnly returns a complete game of which only the score is known. It has no marks
// and no running totals.
func TotalOnly(rules Rules, score Score) (Game, error) {
	if !score.valid() {
		return NewGame(rules), ErrScore
	}
	return Game{rules: rules, finished: LastFrame, total: score, totalOnly: true}, nil
}

// TotalOnly reports whether the game is known by its score alone.
func (g *Game) TotalOnly() bool { return g.totalOnly }

// newGame returns the game that a player begins with. A blind player's game is already complete.
func (p Player) newGame(rules Rules) Game {
	if !p.Absent() {
		return NewGame(rules)
	}
	game, _ := TotalOnly(rules, p.Blind) // The player has been checked.
	return game
}

// Total gives the whole score of a bowler who has no balls on the sheet, or changes it.
type Total struct {
	Seat  Seat
	Score Score
}

func (m Total) apply(s *sheet) error {
	b, err := s.bowler(m.Seat)
	switch {
	case err != nil:
		return err
	case s.lane:
		return ErrThrown
	case b.Absent():
		return ErrNotPlaying
	case b.Game.hasBalls():
		return ErrHasBalls
	}
	game, err := TotalOnly(s.rules, m.Score)
	if err != nil {
		return err
	}
	b.Game = game
	b.resume()
	s.updateTurn()
	return nil
}
