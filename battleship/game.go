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

// The two sides. First fires the first shot.
const (
	First Side = iota
	Second
)

// Other returns the opponent.
func (s Side) Other() Side { return 1 - s }

// Turn is the shots that one side fires in one go: a single shot, or a salvo.
type Turn struct {
	Side  Side
	Shots []Shot
}

// Game is a battle: two fleets plus the turns played.
type Game struct {
	rules  Rules
	fleets [2]Fleet // By owner. In a hunt, the fleet of First is nil.
	turns  []Turn
	intel  [2]Intel // By the side that fired the shots.
	toMove Side
}

// NewGame starts a battle between two complete fleets.
func NewGame(rules Rules, first, second Fleet) (*Game, error) {
	if err := errors.Join(first.Check(rules), second.Check(rules)); err != nil {
		return nil, err
	}
	return newGame(rules, [2]Fleet{slices.Clone(first), slices.Clone(second)}), nil
}

// NewHunt starts a game for one player: [First] fires at the hidden fleet, has no fleet of its own,
// and takes every turn.
func NewHunt(rules Rules, hidden Fleet) (*Game, error) {
	if err := hidden.Check(rules); err != nil {
		return nil, err
	}
	return newGame(rules, [2]Fleet{Second: slices.Clone(hidden)}), nil
}

// newGame returns a game with no turns played. It neither checks nor copies the fleets.
func newGame(rules Rules, fleets [2]Fleet) *Game {
	return &Game{
		rules:  rules.Effective(),
		fleets: fleets,
		// With room for the longest game, the log need not grow each time that a game is replayed.
		turns: make([]Turn, 0, 2*CellCount),
		intel: [2]Intel{NewIntel(rules), NewIntel(rules)},
	}
}

// Rules returns the game's options.
func (g *Game) Rules() Rules { return g.rules }

// Volley returns how many shots the side to move must fire in its turn.
func (g *Game) Volley() int {
	if !g.rules.Salvo {
		return 1
	}
	ownShipsAfloat := g.intel[g.toMove.Other()].Afloat()
	untried := g.intel[g.toMove].Untried().Len()
	return min(ownShipsAfloat, untried)
}

// Fire plays a turn for the side to move. It takes as many cells as [Game.Volley] says, and answers
// them in order. If Fire returns an error, the game is unchanged.
func (g *Game) Fire(cells ...Cell) (Turn, error) {
	turn := Turn{Side: g.toMove}
	intel := g.intel[g.toMove] // A copy, which also learns of the earlier shots of this turn.
	for _, c := range cells {
		if _, over := g.Winner(); over {
			return Turn{}, ErrGameOver
		}
		if err := intel.checkTarget(c); err != nil {
			return Turn{}, err
		}
		shot := g.fleets[g.toMove.Other()].Answer(c, intel)
		turn.Shots = append(turn.Shots, shot)
		intel = intel.With(shot)
	}
	if len(cells) != g.Volley() || len(cells) == 0 {
		return Turn{}, fmt.Errorf("%w: %d, not %d", errVolleySize, len(cells), g.Volley())
	}
	g.record(turn)
	return turn, nil
}

// record adds a legal turn to the log, updates the shooter's intel and decides who moves next.
func (g *Game) record(turn Turn) {
	g.turns = append(g.turns, turn)
	anyHit := false
	for _, shot := range turn.Shots {
		g.intel[turn.Side] = g.intel[turn.Side].With(shot)
		if shot.Outcome != Miss {
			anyHit = true
		}
	}
	isHunt := g.fleets[First] == nil
	shootsAgain := anyHit && g.rules.ShootAgain
	if !isHunt && !shootsAgain {
		g.toMove = turn.Side.Other()
	}
}

// afterTurns returns a copy of the game as it stood after its first n turns. It panics if fewer
// than n turns have been played.
func (g *Game) afterTurns(n int) *Game {
	past := newGame(g.rules, g.fleets)
	for _, turn := range slices.Clip(g.turns)[:n] {
		past.record(turn)
	}
	return past
}

// TakeBack returns the game as it stood before a side's latest turn. If the side has had no turn,
// TakeBack returns the same game and false.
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
