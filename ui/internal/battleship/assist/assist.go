// Package assist follows a game of Battleship that is played on a real board, from the
// answers as people give them.
package assist

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
)

// maxCorrections is how many ways to mend the answers are offered.
const maxCorrections = 3

var errNothingToUndo = errors.New("there is no answer to undo")

// Game is the answers so far.
type Game struct {
	rules battleship.Rules
	// states has the answers as they stood after each line that was taken.
	states []state
}

type state struct {
	answers []answer
	naming  naming
	intel   battleship.Intel
}

// New returns a game before the first shot.
func New(rules battleship.Rules) *Game {
	return &Game{rules, []state{{naming: naming{rules: rules}, intel: battleship.NewIntel(rules)}}}
}

func (g *Game) current() state { return g.states[len(g.states)-1] }

// Intel returns what is known of the fleet.
func (g *Game) Intel() battleship.Intel { return g.current().intel }

// Ships lists them with their sizes, under the names that the answers have used.
func (g *Game) Ships() string {
	var ships []string
	for _, ship := range g.rules.Variant.Ships() {
		ships = append(ships, fmt.Sprintf("%s %d", ship, ship.Size()))
	}
	return g.current().naming.renameShips(strings.Join(ships, ", "))
}

// Hear takes a line: an answer to the shot called, one to another cell, or "undo". An answer
// to a cell that has one replaces it. A line that is refused changes nothing.
func (g *Game) Hear(line string, called battleship.Cell) error {
	said := significantWords(line)
	if len(said) == 1 && abbreviates(said[0], "undo") {
		return g.undo()
	}
	a, err := parseAnswer(said, called, g.rules.Variant)
	switch {
	case err != nil:
		return err
	case a.outcome == battleship.Sunk && a.name == "" && a.size == 0 && !g.rules.Effective().NoTouch:
		return errShipNotNamed
	}
	answers := withAnswer(g.current().answers, a)
	next, err := interpret(g.rules, answers)
	if err != nil {
		return fmt.Errorf("%w%s", err, g.likelyCause(answers, a))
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

func withAnswer(answers []answer, a answer) []answer {
	answers = slices.Clone(answers)
	if i := slices.IndexFunc(answers, func(earlier answer) bool { return earlier.cell == a.cell }); i >= 0 {
		answers[i] = a
		return answers
	}
	return append(answers, a)
}

// interpret reads the answers by the older names, unless only the newer fit.
func interpret(rules battleship.Rules, answers []answer) (state, error) {
	older, newer := naming{rules: rules}, naming{rules, true}
	intel, err := older.replay(answers)
	if err == nil || rules.Variant != battleship.Classic {
		return state{answers, older, intel}, err
	}
	intel, newerErr := newer.replay(answers)
	if newerErr == nil || slices.ContainsFunc(answers, func(a answer) bool { return a.name == patrolBoat }) {
		return state{answers, newer, intel}, newerErr
	}
	return state{}, err
}

// likelyCause looks for one change that would make the answers fit, the nearest first.
func (g *Game) likelyCause(answers []answer, latest answer) string {
	touching := g.rules
	touching.NoTouch = false
	if _, err := interpret(touching, answers); err == nil {
		return ". Most likely two ships touch: start again without --no-touch"
	}
	distance := func(a answer) int {
		columns, rows := a.cell.Column()-latest.cell.Column(), a.cell.Row()-latest.cell.Row()
		return columns*columns + rows*rows
	}
	var mends []string
	for _, a := range slices.SortedStableFunc(slices.Values(answers), func(a, b answer) int { return cmp.Compare(distance(a), distance(b)) }) {
		// The latest is the player's to think again about, unless it only lacks a sinking.
		others := map[battleship.Outcome][]battleship.Outcome{
			battleship.Miss: {battleship.Hit}, battleship.Hit: {battleship.Sunk, battleship.Miss}, battleship.Sunk: {battleship.Hit},
		}[a.outcome]
		for _, outcome := range others {
			mend := answer{cell: a.cell, outcome: outcome}
			if _, err := interpret(g.rules, withAnswer(answers, mend)); err == nil && (a != latest || outcome == battleship.Sunk) {
				mends = append(mends, fmt.Sprintf("%q", mend))
				break
			}
		}
		if len(mends) == maxCorrections {
			break
		}
	}
	if len(mends) == 0 {
		return ". If no answer was a slip, check the ships: " + g.Ships()
	}
	return ". Most likely an answer was a slip. It would fit after " + strings.Join(mends, " or ")
}
