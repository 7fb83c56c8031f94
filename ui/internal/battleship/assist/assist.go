// Package assist follows a game of Battleship that is played on a real board. It reads the
// opponent's answers as people say them, keeps what is known of the hidden fleet, and suggests
// corrections when the answers contradict each other.
package assist

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/lists"
)

var errNothingToUndo = errors.New("there is no answer to undo")

// Game holds the answers given so far.
type Game struct {
	rules battleship.Rules
	// states is the undo stack: the state before the first shot, and then one for each accepted answer.
	states []state
}

// state is a list of answers, the naming of the ships that fits them, and what they reveal.
type state struct {
	answers []answer
	naming  naming
	intel   battleship.Intel
}

// New returns a game before the first shot.
func New(rules battleship.Rules) *Game {
	start := state{naming: naming{rules: rules}, intel: battleship.NewIntel(rules)}
	return &Game{rules: rules, states: []state{start}}
}

func (g *Game) current() state { return g.states[len(g.states)-1] }

// Intel returns what is known of the fleet.
func (g *Game) Intel() battleship.Intel { return g.current().intel }

// DescribeShips lists the fleet's ships with their sizes, under the names that the answers have used.
func (g *Game) DescribeShips() string {
	describe := func(ship battleship.Ship) string { return fmt.Sprintf("%s %d", ship, ship.Size()) }
	ships := lists.Map(g.rules.Variant.Ships(), describe)
	return g.current().naming.renameShips(strings.Join(ships, ", "))
}

// HandleLine handles a line of input: an answer about the cell that was called, an answer about another
// cell, or "undo". A second answer about a cell replaces the first. A line that is refused changes
// nothing.
func (g *Game) HandleLine(line string, called battleship.Cell) error {
	words := significantWords(line)
	if len(words) == 1 && abbreviates(words[0], "undo") {
		return g.undo()
	}
	a, err := parseAnswer(words, called, g.rules.Variant)
	if err != nil {
		return err
	}
	// Where ships may not touch, the line of hits shows which ship was sunk.
	if a.outcome == battleship.Sunk && a.name == "" && a.size == 0 && !g.rules.Effective().NoTouch {
		return errShipNotNamed
	}
	answers := withAnswer(g.current().answers, a)
	next, err := interpret(g.rules, answers)
	if err != nil {
		return fmt.Errorf("%w. %s", err, g.likelyCause(answers, a))
	}
	g.states = append(g.states, next)
	return nil
}

func (g *Game) undo() error {
	if len(g.states) == 1 {
		return errNothingToUndo
	}
	g.states = g.states[:len(g.states)-1]
	return nil
}

// withAnswer returns a copy of answers in which a replaces the answer about its cell, or comes last
// if there is none.
func withAnswer(answers []answer, a answer) []answer {
	answers = slices.Clone(answers)
	if i := slices.IndexFunc(answers, func(earlier answer) bool { return earlier.cell == a.cell }); i >= 0 {
		answers[i] = a
		return answers
	}
	return append(answers, a)
}

// interpret returns the state that the answers lead to, or why no fleet could give them. It uses
// the ships' older names, unless only the newer names fit.
func interpret(rules battleship.Rules, answers []answer) (state, error) {
	older := naming{rules: rules}
	intel, olderErr := older.replay(answers)
	if olderErr == nil || rules.Variant != battleship.Classic {
		return state{answers: answers, naming: older, intel: intel}, olderErr
	}
	newer := naming{rules: rules, since2002: true}
	intel, newerErr := newer.replay(answers)
	namesPatrolBoat := slices.ContainsFunc(answers, func(a answer) bool { return a.name == patrolBoat })
	if newerErr == nil || namesPatrolBoat {
		return state{answers: answers, naming: newer, intel: intel}, newerErr
	}
	return state{}, olderErr
}
