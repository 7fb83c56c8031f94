package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

var columnKeys = kit.Bind("A-J 1-0", "jump", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j")

// columnKeysFor returns columnKeys, labelled with the columns and rows of a variant's board. The
// letters beyond a small board still count as columns, so that a cell such as H5 is refused as a
// whole and its digit is not taken for a numpad key.
func columnKeysFor(v battleship.Variant) key.Binding {
	keys := columnKeys
	lastRowDigit := v.Size() % 10 // Row ten is typed as 0.
	keys.SetHelp(fmt.Sprintf("A-%c 1-%d", lastColumn(v), lastRowDigit), "jump")
	return keys
}

func lastColumn(v battleship.Variant) rune { return 'A' + rune(v.Size()-1) }

// typedCell says how much of a cell's name, such as "B10", has been typed.
type typedCell uint8

const (
	typedNothing typedCell = iota
	typedColumn
	// typedRowOne is a column and then a 1, which may still become row ten.
	typedRowOne
)

// press returns the cell that a key leads to from the current cell, and whether the key was part
// of typing a cell's name. Esc counts as such a key when it cancels a column that has no row yet.
func (t *typedCell) press(k kit.Key, current battleship.Cell, v battleship.Variant) (battleship.Cell, bool) {
	digit, isDigit := k.Digit()
	before := *t
	*t = typedNothing
	switch {
	case isDigit && (before == typedColumn || (before == typedRowOne && digit == 0)):
		if digit == 1 {
			*t = typedRowOne
		}
		row := kit.Wrap(digit-1, battleship.BoardSize) // 0 is row ten.
		return battleship.CellAt(current.Column(), row), true
	case key.Matches(k, columnKeys):
		*t = typedColumn
		column := int(k.String()[0] - 'a')
		return battleship.CellAt(column, v.Nearest(current).Row()), true
	default:
		return current, before == typedColumn && key.Matches(k, kit.Back)
	}
}

// format returns a cell's name as far as it has been typed, such as "B_" or "B7".
func (t typedCell) format(c battleship.Cell) string {
	if t == typedColumn {
		return c.String()[:1] + "_"
	}
	return c.String()
}
