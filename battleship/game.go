package battleship

import (
	"errors"
	"fmt"
	"slices"
)

// Reasons for refusing a shot.
var (
	ErrAlreadyTried = errors.New("has already been tried")
	errVolleySize   = errors.New("wrong number of shots")
	ErrGameOver     = errors.New("the game is over")
)

// Side is one of the two players.
type Side uint8

// First fires the first shot.
const (
	First Side = iota
	Second
)

// Other returns the opponent.
func (s Side) Other() Side { return 1 - s }

// Turn is one side's go.
type Turn struct {
	Side  Side
	Shots []Shot
}

// Game is a battle: two fleets plus the turns played.
type Game struct {
	rules  Rules
	fleets [2]Fleet
	turns  []Turn
	intel  [2]Intel
	toMove Side
}

// NewGame starts a battle between two complete fleets.
func NewGame(rules Rules, first, second Fleet) (*Game, error) {
	if err := errors.Join(first.Check(rules), second.Check(rules)); err != nil {
		return nil, err
	}
	return newGame(rules, [2]Fleet{slices.Clone(first), slices.Clone(second)}), nil
}

// NewHunt starts a game in which only [First] fires, and has no fleet.
func NewHunt(rules Rules, hidden Fleet) (*Game, error) {
	if err := hidden.Check(rules); err != nil {
		return nil, err
	}
	return newGame(rules, [2]Fleet{Second: slices.Clone(hidden)}), nil
}

func newGame(rules Rules, fleets [2]Fleet) *Game {
	// Room for the longest game spares growing the log each time that one is replayed.
	turns := make([]Turn, 0, 2*CellCount)
	return &Game{rules: rules.Effective(), fleets: fleets, turns: turns, intel: [2]Intel{NewIntel(rules), NewIntel(rules)}}
}

// Rules returns the game's options.
func (g *Game) Rules() Rules { return g.rules }

// Volley returns how many shots the side to move must fire in its turn.
func (g *Game) Volley() int {
	if !g.rules.Salvo {
		return 1
	}
	return min(g.intel[g.toMove.Other()].Afloat(), g.intel[g.toMove].Untried().Len())
}

// checkTarget returns the reason why the side to move may not fire at a cell, or nil.
func (g *Game) checkTarget(c Cell) error {
	switch _, over := g.Winner(); {
	case over:
		return ErrGameOver
	case !g.rules.Variant.Board().Has(c):
		return g.rules.Variant.offBoardError()
	case !g.intel[g.toMove].Untried().Has(c):
		return fmt.Errorf("%s %w", c, ErrAlreadyTried)
	}
	return nil
}

// Fire plays a turn for the side to move, of as many cells as [Game.Volley] says.
// They are answered in order. A refused turn changes nothing.
func (g *Game) Fire(cells ...Cell) (Turn, error) {
	turn, intel := Turn{Side: g.toMove}, g.intel[g.toMove]
	for _, c := range cells {
		if err := g.checkTarget(c); err != nil {
			return Turn{}, err
		}
		if !intel.Untried().Has(c) {
			return Turn{}, fmt.Errorf("%s %w", c, ErrAlreadyTried)
		}
		shot := g.fleets[g.toMove.Other()].Answer(c, intel)
		turn.Shots, intel = append(turn.Shots, shot), intel.With(shot)
	}
	if len(cells) != g.Volley() || len(cells) == 0 {
		return Turn{}, fmt.Errorf("%w: %d, not %d", errVolleySize, len(cells), g.Volley())
	}
	g.record(turn)
	return turn, nil
}

func (g *Game) record(turn Turn) {
	g.turns = append(g.turns, turn)
	struck := false
	for _, shot := range turn.Shots {
		g.intel[turn.Side] = g.intel[turn.Side].With(shot)
		struck = struck || shot.Outcome != Miss
	}
	if hunt := g.fleets[First] == nil; !hunt && (!struck || !g.rules.ShootAgain) {
		g.toMove = turn.Side.Other()
	}
}

// afterTurns returns a separate game as this one stood after its first n turns. It panics
// if there have not been so many.
func (g *Game) afterTurns(n int) *Game {
	past := newGame(g.rules, g.fleets)
	for _, turn := range slices.Clip(g.turns)[:n] {
		past.record(turn)
	}
	return past
}

// TakeBack returns the game as it stood before a side's latest turn, if it has
// had one.
func (g *Game) TakeBack(side Side) (*Game, bool) {
	for n, turn := range slices.Backward(g.turns) {
		if turn.Side == side {
			return g.afterTurns(n), true
		}
	}
	return g, false
}

// ToMove returns the side that fires next.
func (g *Game) ToMove() Side { return g.toMove }

// Turns returns the turns played, oldest first. Their shots must not be changed.
func (g *Game) Turns() []Turn { return append([]Turn(nil), g.turns...) }

// Fleet returns a side's own ships. It panics if there is no such side.
func (g *Game) Fleet(side Side) Fleet { return slices.Clone(g.fleets[side]) }

// Intel returns what a side has been told about its opponent's fleet. It panics if there
// is no such side.
func (g *Game) Intel(side Side) Intel { return g.intel[side] }

// Winner returns the side that has sunk every ship, if one has.
func (g *Game) Winner() (Side, bool) {
	for _, side := range []Side{First, Second} {
		if g.intel[side].sunk == g.rules.Variant.spec().fleet {
			return side, true
		}
	}
	return First, false
}
