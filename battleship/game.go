package battleship

import (
	"errors"
	"fmt"
	"slices"
)

// Reasons for refusing a shot.
var (
	ErrAlreadyTried = errors.New("has already been tried")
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
	fleets [2]Fleet
	turns  []Turn
	intel  [2]Intel
	toMove Side
}

// NewGame starts a battle between two complete fleets.
func NewGame(first, second Fleet) (*Game, error) {
	if err := errors.Join(first.check(), second.check()); err != nil {
		return nil, err
	}
	return &Game{fleets: [2]Fleet{slices.Clone(first), slices.Clone(second)}}, nil
}

// Aim returns the reason why the side to move may not fire at a cell, or nil.
func (g *Game) Aim(c Cell) error {
	switch _, over := g.Winner(); {
	case over:
		return ErrGameOver
	case c >= CellCount:
		return ErrOffBoard
	case !g.intel[g.toMove].Untried().Has(c):
		return fmt.Errorf("%s %w", c, ErrAlreadyTried)
	}
	return nil
}

// Fire plays a turn for the side to move. A refused shot costs no turn.
func (g *Game) Fire(c Cell) (Turn, error) {
	if err := g.Aim(c); err != nil {
		return Turn{}, err
	}
	shot := g.fleets[g.toMove.Other()].Answer(c, g.intel[g.toMove])
	turn := Turn{Side: g.toMove, Shots: []Shot{shot}}
	g.record(turn)
	return turn, nil
}

func (g *Game) record(turn Turn) {
	g.turns = append(g.turns, turn)
	for _, shot := range turn.Shots {
		g.intel[turn.Side] = g.intel[turn.Side].With(shot)
	}
	g.toMove = turn.Side.Other()
}

// After returns a separate game as this one stood after its first n turns.
func (g *Game) After(n int) *Game {
	past := &Game{fleets: g.fleets}
	for _, turn := range g.turns[:n] {
		past.record(turn)
	}
	return past
}

// ToMove returns the side that fires next.
func (g *Game) ToMove() Side { return g.toMove }

// Turns returns the turns played, oldest first. Their shots must not be changed.
func (g *Game) Turns() []Turn { return slices.Clone(g.turns) }

// Fleet returns a side's own ships.
func (g *Game) Fleet(side Side) Fleet { return slices.Clone(g.fleets[side]) }

// Intel returns what a side has been told about its opponent's fleet.
func (g *Game) Intel(side Side) Intel { return g.intel[side] }

// Winner returns the side that has sunk all five ships, if one has.
func (g *Game) Winner() (Side, bool) {
	for _, side := range []Side{First, Second} {
		if g.intel[side].Afloat() == 0 {
			return side, true
		}
	}
	return First, false
}
