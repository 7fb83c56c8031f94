package screens

import (
	"charm.land/bubbles/v2/key"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

var (
	aimKeys    = kit.Bind("←↓↑→", "aim", kit.Arrows.Keys()...)
	columnKeys = kit.Bind("A-J 1-0", "jump", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j")
)

// typedPart says how much of a cell's name has been typed.
type typedPart uint8

const (
	typedNothing typedPart = iota
	typedColumn
	// typedRowOne may still become row ten.
	typedRowOne
)

// aim is the cursor on the enemy's grid. A typed cell only moves it, so that A1
// on the way to A10 costs no shot.
type aim struct {
	cell  battleship.Cell
	typed typedPart
}

// press moves the cursor and reports whether the key was one that does.
func (a *aim) press(k kit.Key) bool {
	digit, isDigit := k.Digit()
	typed := a.typed
	a.typed = typedNothing
	switch {
	case isDigit && (typed == typedColumn || typed == typedRowOne && digit == 0):
		a.cell = battleship.CellAt(a.cell.Column(), kit.Wrap(digit-1, battleship.BoardSize))
		if digit == 1 {
			a.typed = typedRowOne
		}
	case key.Matches(k, columnKeys):
		a.cell, a.typed = battleship.CellAt(int(k.String()[0]-'a'), a.cell.Row()), typedColumn
	case key.Matches(k, aimKeys, kit.Corners):
		a.cell = a.cell.Shift(k.Step().X, k.Step().Y)
	default:
		return false
	}
	return true
}

func (a *aim) String() string {
	if a.typed == typedColumn {
		return a.cell.String()[:1] + "_"
	}
	return a.cell.String()
}
