package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

var columnKeys = kit.Bind("A-J 1-0", "jump", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j")

// columnKeysFor words the keys for a board. They all still work, so that a cell beyond
// a small board is refused whole.
func columnKeysFor(v battleship.Variant) key.Binding {
	keys := columnKeys
	keys.SetHelp(fmt.Sprintf("A-%c 1-%d", lastColumn(v), v.Size()%10), "jump")
	return keys
}

func lastColumn(v battleship.Variant) rune { return 'A' + rune(v.Size()-1) }

// typedCell says how much of a cell's name has been typed.
type typedCell uint8

const (
	typedNothing typedCell = iota
	typedColumn
	// typedRowOne may still become row ten.
	typedRowOne
)

// press returns where a key takes a cursor, and whether it was part of a cell's name.
// Esc is, if it calls off a column that has no row yet.
func (t *typedCell) press(k kit.Key, at battleship.Cell, on battleship.Variant) (battleship.Cell, bool) {
	digit, isDigit := k.Digit()
	before := *t
	*t = typedNothing
	switch {
	case isDigit && (before == typedColumn || before == typedRowOne && digit == 0):
		if digit == 1 {
			*t = typedRowOne
		}
		return battleship.CellAt(at.Column(), kit.Wrap(digit-1, battleship.BoardSize)), true
	case key.Matches(k, columnKeys):
		*t = typedColumn
		return battleship.CellAt(int(k.String()[0]-'a'), on.Nearest(at).Row()), true
	default:
		return at, before == typedColumn && key.Matches(k, kit.Back)
	}
}

// format returns a cell as far as it has been typed.
func (t typedCell) format(c battleship.Cell) string {
	if t == typedColumn {
		return c.String()[:1] + "_"
	}
	return c.String()
}
