package assist

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"arcade/battleship"
)

var (
	errNotAnAnswer  = errors.New(`answer miss, hit, sunk and the ship's name or size, or undo; "B7 miss" is a shot of your own, and Ctrl+C leaves`)
	errShipNotNamed = errors.New(`say which ship was sunk, as in "sunk cruiser" or "sunk 3"`)
)

// patrolBoat has two cells in the boxed set sold since 2002. The Destroyer has three there,
// and there is no Cruiser.
const patrolBoat = "Patrol Boat"

// answer is what the other player said of a shot.
type answer struct {
	cell    battleship.Cell
	outcome battleship.Outcome
	// A ship may be told by its name, or by its size.
	name string
	size int
}

func (a answer) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%s %s %s", a.cell, a.outcome, strings.ToLower(a.name)), " ")
}

// significantWords returns those of a line that mean something.
func significantWords(line string) []string {
	all := strings.FieldsFunc(strings.ToLower(line), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.:;!", r) })
	return slices.DeleteFunc(all, func(word string) bool {
		return slices.Contains([]string{"you", "my", "the", "and", "aircraft", "boat", "cells"}, word)
	})
}

func abbreviates(word, full string) bool { return strings.HasPrefix(full, word) }

// parseAnswer reads an answer, which is to the shot called unless it starts with another cell.
func parseAnswer(words []string, called battleship.Cell, v battleship.Variant) (a answer, err error) {
	a.cell = called
	if len(words) > 1 && strings.ContainsFunc(words[0], unicode.IsDigit) {
		if a.cell, err = battleship.ParseCell(words[0]); err != nil || v.Check(a.cell) != nil {
			return a, fmt.Errorf("%q is %w", words[0], v.Check(battleship.CellCount))
		}
		words = words[1:]
	}
	if len(words) > 1 && abbreviates(words[0], "hit") && (words[1] == "sunk" || words[1] == "sank") {
		words = words[1:]
	}
	switch {
	case len(words) == 0 || len(words) > 2:
		return a, errNotAnAnswer
	case abbreviates(words[0], "missed") && len(words) == 1:
	case abbreviates(words[0], "hit"):
		a.outcome = battleship.Hit
	case abbreviates(words[0], "sunk"), words[0] == "sank":
		a.outcome = battleship.Sunk
	default:
		return a, errNotAnAnswer
	}
	if len(words) == 2 {
		err = a.parseShip(words[1], v)
	}
	return a, err
}

func (a *answer) parseShip(word string, v battleship.Variant) error {
	size, err := strconv.Atoi(word)
	switch {
	case err == nil && !slices.ContainsFunc(v.Ships(), func(ship battleship.Ship) bool { return ship.Size() == size }):
		return fmt.Errorf("no ship has %d cells, unless this is another --variant", size)
	case err == nil:
		a.size = size
	case v == battleship.Classic && abbreviates(word, "patrolboat"):
		a.name = patrolBoat
	default:
		ship, err := v.ParseShip(word)
		a.name = ship.String()
		return err
	}
	return nil
}
