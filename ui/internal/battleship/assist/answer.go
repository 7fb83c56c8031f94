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
	errNotAnAnswer = errors.New(`answer miss, hit, sunk and the ship's name or size, or undo; ` +
		`"B7 miss" is a shot of your own, and Ctrl+C leaves`)
	errShipNotNamed = errors.New(`say which ship was sunk, as in "sunk cruiser" or "sunk 3"`)
)

// fillerWords are ignored, so that "you sank my aircraft carrier" reads as "sank carrier".
var fillerWords = []string{"you", "my", "the", "and", "aircraft", "boat", "cells"}

// answer is what the other player said about a shot.
type answer struct {
	cell    battleship.Cell
	outcome battleship.Outcome
	// An answer may give the ship's name or its size. Whichever is not given is the zero value.
	name string
	size int
}

func (a answer) String() string {
	s := fmt.Sprintf("%s %s %s", a.cell, a.outcome, strings.ToLower(a.name))
	return strings.TrimSuffix(s, " ")
}

// significantWords splits a line into lower-case words, without punctuation or filler words.
func significantWords(line string) []string {
	isSeparator := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.:;!", r) }
	isFiller := func(word string) bool { return slices.Contains(fillerWords, word) }
	words := strings.FieldsFunc(strings.ToLower(line), isSeparator)
	return slices.DeleteFunc(words, isFiller)
}

// abbreviates reports whether word is full, or the start of it.
func abbreviates(word, full string) bool { return strings.HasPrefix(full, word) }

// parseAnswer reads an answer. The answer is about the cell that was called, unless its first word
// names another cell.
func parseAnswer(words []string, called battleship.Cell, v battleship.Variant) (answer, error) {
	a := answer{cell: called}
	if len(words) > 1 && strings.ContainsFunc(words[0], unicode.IsDigit) {
		cell, err := battleship.ParseCell(words[0])
		if err != nil || v.Check(cell) != nil {
			errOffBoard := v.Check(battleship.CellCount) // No board has this cell. The error gives the board's range.
			return answer{}, fmt.Errorf("%q is %w", words[0], errOffBoard)
		}
		a.cell = cell
		words = words[1:]
	}
	if len(words) > 1 && abbreviates(words[0], "hit") && (words[1] == "sunk" || words[1] == "sank") {
		words = words[1:] // "Hit and sunk" means sunk.
	}
	switch {
	case len(words) == 0 || len(words) > 2:
		return answer{}, errNotAnAnswer
	case abbreviates(words[0], "missed") && len(words) == 1:
		a.outcome = battleship.Miss
	case abbreviates(words[0], "hit"):
		a.outcome = battleship.Hit
	case abbreviates(words[0], "sunk"), words[0] == "sank":
		a.outcome = battleship.Sunk
	default:
		return answer{}, errNotAnAnswer
	}
	if len(words) == 2 {
		if err := a.parseShip(words[1], v); err != nil {
			return answer{}, err
		}
	}
	return a, nil
}

// parseShip sets the answer's size if the word is a number, and its name otherwise.
func (a *answer) parseShip(word string, v battleship.Variant) error {
	if size, err := strconv.Atoi(word); err == nil {
		hasSize := func(ship battleship.Ship) bool { return ship.Size() == size }
		if !slices.ContainsFunc(v.Ships(), hasSize) {
			return fmt.Errorf("no ship has %d cells, unless this is another --variant", size)
		}
		a.size = size
		return nil
	}
	if v == battleship.Classic && abbreviates(word, "patrolboat") {
		a.name = patrolBoat
		return nil
	}
	ship, err := v.ParseShip(word)
	if err != nil {
		return err
	}
	a.name = ship.String()
	return nil
}
