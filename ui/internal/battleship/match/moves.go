package match

import (
	"errors"
	"fmt"
	"slices"

	"arcade/battleship"
)

// Reasons for refusing a move, besides the engine's.
var (
	ErrNotNow            = errors.New("it is not your move")
	ErrNothingToTakeBack = errors.New("nothing to take back")
	ErrAgainstAPerson    = errors.New("a turn against a person cannot be taken back")
	errResultStands      = errors.New("the result stands, now that both fleets have been shown")
	ErrCannotHoldShip    = errors.New("cannot hold a ship, since it would touch another")
	ErrNoHelpInDaily     = errors.New("the daily sea is played without the odds, and every shot stands")
	ErrNoCoach           = errors.New("there is no coach against someone at another keyboard")
)

// Move is something that a seat does.
type Move interface {
	// play leaves the match as it was if it returns an error.
	play(*match, actor) error
}

// actor is the seat that makes a move.
type actor struct {
	side  battleship.Side
	wait  Wait
	local bool
}

func (m *match) checkMove(by actor, in Phase) error {
	switch {
	case m.phase() == Over:
		return battleship.ErrGameOver
	case m.phase() != in || by.wait != NoWait:
		return ErrNotNow
	}
	return nil
}

// Arrange says where the ships placed so far lie.
type Arrange struct {
	Fleet battleship.Fleet
}

func (a Arrange) play(m *match, by actor) error {
	if err := m.checkMove(by, Placing); err != nil {
		return err
	}
	if err := checkFleet(a.Fleet, m.Rules()); err != nil {
		return err
	}
	m.Fleets[by.side] = slices.Clone(a.Fleet)
	return nil
}

// Shuffle lays out a whole fleet at random.
type Shuffle struct{}

func (Shuffle) play(m *match, by actor) error {
	if err := m.checkMove(by, Placing); err != nil {
		return err
	}
	m.Fleets[by.side] = battleship.RandomFleet(m.Rules(), m.lobby.rng)
	return nil
}

// Ready ends a side's placing. The battle starts when both are.
type Ready struct{}

func (Ready) play(m *match, by actor) error {
	if err := m.checkMove(by, Placing); err != nil {
		return err
	}
	if !m.isComplete(m.Fleets[by.side]) {
		return battleship.ErrFleetIncomplete
	}
	m.Ready[by.side] = true
	if m.SharesKeyboard() && m.Ready[by.side.Other()] {
		m.lobby.rememberWhoStarts(!m.Swapped)
	}
	return m.startIfReady()
}

// TakeKeyboard ends a hand-over: the player who is due is now the one looking.
type TakeKeyboard struct{}

func (TakeKeyboard) play(m *match, by actor) error {
	if by.wait != WaitForHandOver {
		return ErrNotNow
	}
	m.atKeyboard = PlaceOf(m.due())
	return nil
}

// Fire is a turn: one cell, or a whole salvo.
type Fire struct {
	Cells []battleship.Cell
}

func (f Fire) play(m *match, by actor) error {
	if err := m.checkMove(by, Firing); err != nil {
		return err
	}
	if m.humanSides()&PlaceOf(by.side) != 0 { // A computer's waste is its own affair.
		for i, c := range f.Cells {
			if err := checkRuledOut(m.game.Intel(by.side), f.Cells[:i], c, len(f.Cells)); err != nil {
				return err
			}
		}
	}
	_, err := m.game.Fire(f.Cells...)
	m.rememberDailyStarted()
	return err
}

// checkRuledOut refuses a shot where no ship can be, after the others of a volley, unless
// the volley has more shots than there are cells that could hold one.
func checkRuledOut(intel battleship.Intel, others []battleship.Cell, c battleship.Cell, volley int) error {
	barren := intel.RuledOut()
	spare := volley - intel.Untried().Minus(barren).Len()
	if barren.Has(c) && barren.Intersect(battleship.SetOf(others...)).Len() >= spare {
		return fmt.Errorf("%s %w", c, ErrCannotHoldShip)
	}
	return nil
}

// Resign gives the battle up, whoever's turn it is.
type Resign struct{}

func (Resign) play(m *match, by actor) error {
	if m.phase() != Firing || by.wait == WaitForHandOver {
		return ErrNotNow
	}
	m.Resigned = &by.side
	m.rememberDailyStarted()
	return nil
}

// TakeBack undoes the player's latest turn against the computer, with all that
// followed. It marks the game assisted.
type TakeBack struct{}

func (TakeBack) play(m *match, by actor) error {
	switch {
	case m.TwoPlayers:
		return ErrAgainstAPerson
	case m.Daily != "":
		return ErrNoHelpInDaily
	case m.Finished():
		return errResultStands
	case m.game == nil:
		return ErrNothingToTakeBack
	}
	earlier, possible := m.game.TakeBack(by.side)
	if !possible {
		return ErrNothingToTakeBack
	}
	m.game, m.Assisted = earlier, true
	return nil
}

// AskCoach is the price of seeing the odds: it marks the game assisted.
type AskCoach struct{}

func (AskCoach) play(m *match, by actor) error {
	if m.Daily != "" {
		return ErrNoHelpInDaily
	}
	if !by.local {
		return ErrNoCoach
	}
	if err := m.checkMove(by, Firing); err != nil {
		return err
	}
	m.Assisted = true
	return nil
}
