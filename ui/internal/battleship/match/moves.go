package match

import (
	"cmp"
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
	ErrNoCoach           = errors.New("there are no odds against someone at another keyboard")
)

// Move is an action that a seat sends to its table.
type Move interface {
	// play applies the move. If it returns an error, it leaves the match unchanged.
	play(*match, actor) error
}

// actor describes the seat that makes a move.
type actor struct {
	side battleship.Side
	wait Wait
	// local is set if the seat plays for every person in the game.
	local bool
}

// checkMove returns an error unless the game is in the given phase and the actor is free to move.
func (m *match) checkMove(by actor, phase Phase) error {
	switch {
	case m.phase() == Over:
		return battleship.ErrGameOver
	case m.phase() != phase || by.wait != NoWait:
		return ErrNotNow
	}
	return nil
}

// Arrange replaces a side's fleet with the ships placed so far, which need not be all of them.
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

// Ready ends a side's placing. The battle starts when both sides are ready.
type Ready struct{}

func (Ready) play(m *match, by actor) error {
	if err := m.checkMove(by, Placing); err != nil {
		return err
	}
	if !m.IsComplete(m.Fleets[by.side]) {
		return battleship.ErrFleetIncomplete
	}
	m.Ready[by.side] = true
	if m.SharesKeyboard() && m.Ready[by.side.Other()] {
		m.lobby.rememberWhoStarts(!m.Swapped) // The two players take turns to start.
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
	if m.humanSides()&PlaceOf(by.side) != 0 { // Only a person is kept from wasting a shot.
		for i, c := range f.Cells {
			ruledOut := checkRuledOut(m.game.Intel(by.side), f.Cells[:i], c, len(f.Cells))
			if err := cmp.Or(ruledOut, m.checkUnmarked(c)); err != nil {
				return err
			}
		}
	}
	if _, err := m.game.Fire(f.Cells...); err != nil {
		return err
	}
	m.rememberDailyStarted()
	return nil
}

// checkRuledOut refuses a shot at c if the rule against touching leaves no room for a ship there.
// A volley with more shots than there are cells that could hold a ship may spend its spare shots on
// ruled-out cells. chosen holds the cells already in the volley.
func checkRuledOut(intel battleship.Intel, chosen []battleship.Cell, c battleship.Cell, volleySize int) error {
	ruledOut := intel.RuledOut()
	if !ruledOut.Has(c) {
		return nil
	}
	spareShots := volleySize - intel.Untried().Minus(ruledOut).Len()
	spentShots := ruledOut.Intersect(battleship.SetOf(chosen...)).Len()
	if spentShots >= spareShots {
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
	m.game = earlier
	m.Assisted = true
	return nil
}

// AskCoach marks the game assisted. A screen plays it before showing the odds.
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
