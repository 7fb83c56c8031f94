// Package ai plays Battleship for the computer.
//
// A shooter sees only a [battleship.Intel], never the ships, and draws all its
// chance from the *rand.Rand it is given, so a seed repeats a game.
package ai

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"arcade/battleship"
)

// ErrUnknownLevel refuses a name that is not a level's.
var ErrUnknownLevel = errors.New("unknown level")

// Level is how well the computer plays.
type Level uint8

// Easy fires uniformly at random at cells it has not tried.
const Easy Level = iota

// ParseLevel reads a level's name in any case.
func ParseLevel(name string) (Level, error) {
	if !strings.EqualFold(strings.TrimSpace(name), Easy.String()) {
		return Easy, fmt.Errorf("%w %q: choose easy", ErrUnknownLevel, name)
	}
	return Easy, nil
}

func (l Level) String() string { return [...]string{"easy"}[l] }

// Shoot chooses the next cell to fire at.
func (l Level) Shoot(intel battleship.Intel, rng *rand.Rand) battleship.Cell {
	untried := slices.Collect(intel.Untried().All())
	return untried[rng.IntN(len(untried))]
}

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the level as [ParseLevel] does.
func (l *Level) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLevel(string(text))
	return err
}
