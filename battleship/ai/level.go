package ai

import (
	"errors"
	"fmt"
	"strings"
)

// ErrUnknownLevel refuses a name that is not a level's.
var ErrUnknownLevel = errors.New("unknown level")

// Level is how well the computer plays.
type Level uint8

// The levels, weakest first.
const (
	// Easy fires uniformly at random at cells it has not tried.
	Easy Level = iota
	// Normal hunts at random, then follows a hit along its line.
	Normal
	// Hard fires where the most placements fit.
	Hard
	// Admiral weighs whole fleets, learns its opponent's habits and hides well.
	Admiral
)

// Levels returns every level, weakest first.
func Levels() []Level { return []Level{Easy, Normal, Hard, Admiral} }

// ParseLevel reads a level's name in any case.
func ParseLevel(name string) (Level, error) {
	for _, level := range Levels() {
		if strings.EqualFold(strings.TrimSpace(name), level.String()) {
			return level, nil
		}
	}
	return Easy, fmt.Errorf("%w %q: choose from %v", ErrUnknownLevel, name, Levels())
}

func (l Level) String() string {
	if l > Admiral {
		return fmt.Sprintf("level %d", uint8(l))
	}
	return [...]string{"easy", "normal", "hard", "admiral"}[l]
}

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) {
	if l > Admiral {
		return nil, fmt.Errorf("%w %d", ErrUnknownLevel, uint8(l))
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads the level as [ParseLevel] does.
func (l *Level) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLevel(string(text))
	return err
}
