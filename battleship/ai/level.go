package ai

import (
	"errors"
	"fmt"
	"strings"
)

// errUnknownLevel is the error for a name or a value that matches no level.
var errUnknownLevel = errors.New("unknown level")

// Level is how well the computer plays.
type Level uint8

// The levels, weakest first.
const (
	// Easy fires uniformly at random at cells it has not tried.
	Easy Level = iota
	// Crab hides along the edges, and searches them first. Until then it follows a hit only sideways.
	Crab
	// Parrot hides where its opponent hid last time, fires there first, and fires all round a hit.
	Parrot
	// Normal fires at random until it hits, and then follows the line of hits.
	Normal
	// Octopus huddles its ships, and plays as Hard once it has searched round whatever it has sunk.
	Octopus
	// Hard fires where the most placements fit.
	Hard
	// Admiral weighs whole fleets, learns its opponent's habits and hides its own ships well.
	Admiral
)

// Levels returns every level, weakest first.
func Levels() []Level { return []Level{Easy, Crab, Parrot, Normal, Octopus, Hard, Admiral} }

func (l Level) String() string {
	if l > Admiral {
		return fmt.Sprintf("level %d", uint8(l))
	}
	return [...]string{"easy", "crab", "parrot", "normal", "octopus", "hard", "admiral"}[l]
}

// MarshalText writes the level's name.
func (l Level) MarshalText() ([]byte, error) {
	if l > Admiral {
		return nil, fmt.Errorf("%w %d", errUnknownLevel, uint8(l))
	}
	return []byte(l.String()), nil
}

// UnmarshalText reads a level's name in any case. It sets the level to [Easy] if the name is unknown.
func (l *Level) UnmarshalText(text []byte) error {
	name := strings.TrimSpace(string(text))
	for _, level := range Levels() {
		if strings.EqualFold(name, level.String()) {
			*l = level
			return nil
		}
	}
	*l = Easy
	return fmt.Errorf("%w %q: choose from %v", errUnknownLevel, text, Levels())
}
