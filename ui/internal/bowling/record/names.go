package record

import (
	"fmt"
	"unicode/utf8"

	"arcade/bowling"
)

// MaxNameLength limits a new name, in characters. It keeps a paste from making a game too large to
// save. A longer name that is stored already stays as it is.
const MaxNameLength = 1000

var errLongName = fmt.Errorf("a name has at most %d characters", MaxNameLength)

// CheckName returns why a new name cannot be used, or nil.
func CheckName(name string) error {
	if utf8.RuneCountInString(name) > MaxNameLength {
		return errLongName
	}
	return nil
}

// IsPersonNamed reports whether a player is a person, not a computer, and has the given name.
func IsPersonNamed(p bowling.Player, name string) bool {
	return p.Computer == bowling.Person && bowling.SameName(p.Name, name)
}
