package match

import (
	"fmt"
	"unicode/utf8"
)

// MaxNameLength is in characters. It keeps a paste from making a game too large to
// save. A longer name that is stored already stays as it is.
const MaxNameLength = 1000

// errLongName refuses a new name.
var errLongName = fmt.Errorf("a name has at most %d characters", MaxNameLength)

// CheckName returns why a new name cannot be used, or nil.
func CheckName(name string) error {
	if utf8.RuneCountInString(name) > MaxNameLength {
		return errLongName
	}
	return nil
}
