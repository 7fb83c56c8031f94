package screens

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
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

// sight is the cursor on the enemy's grid, and the cells of a salvo marked so far. A
// typed cell only moves it, so that A1 on the way to A10 costs no shot.
type sight struct {
	cell  battleship.Cell
	typed typedPart
	marks []battleship.Cell
}

func (s *sight) moveTo(c battleship.Cell) { s.cell, s.typed = c, typedNothing }

// press moves the cursor and reports whether the key was one that does.
func (s *sight) press(k kit.Key) bool {
	digit, isDigit := k.Digit()
	typed := s.typed
	s.typed = typedNothing
	switch {
	case isDigit && (typed == typedColumn || typed == typedRowOne && digit == 0):
		s.cell = battleship.CellAt(s.cell.Column(), kit.Wrap(digit-1, battleship.BoardSize))
		if digit == 1 {
			s.typed = typedRowOne
		}
	case key.Matches(k, columnKeys):
		s.cell, s.typed = battleship.CellAt(int(k.String()[0]-'a'), s.cell.Row()), typedColumn
	case key.Matches(k, aimKeys, kit.Corners):
		s.cell = s.cell.Shift(k.Step().X, k.Step().Y)
	default:
		return false
	}
	return true
}

func (s *sight) String() string {
	if s.typed == typedColumn {
		return s.cell.String()[:1] + "_"
	}
	return s.cell.String()
}

// choose marks the cell under the cursor, or unmarks it. It returns the volley once
// that is whole.
func (s *sight) choose(v *match.View) ([]battleship.Cell, error) {
	if err := v.Aim(s.cell); err != nil {
		return nil, err
	}
	if i := slices.Index(s.marks, s.cell); i >= 0 {
		s.marks = slices.Delete(s.marks, i, i+1)
		return nil, nil
	}
	s.marks = append(s.marks, s.cell)
	if len(s.marks) < v.Volley {
		return nil, nil
	}
	volley := s.marks
	s.marks = nil
	return volley, nil
}

// unmarkLatest reports whether there was a mark to take off.
func (s *sight) unmarkLatest() bool {
	if len(s.marks) == 0 {
		return false
	}
	s.marks = s.marks[:len(s.marks)-1]
	return true
}

func (s *sight) onMark() bool { return slices.Contains(s.marks, s.cell) }

// open returns the cells that the next shot may go to.
func (s *sight) open(intel battleship.Intel) battleship.CellSet {
	return intel.Untried().Minus(battleship.SetOf(s.marks...))
}

// fireKey says what Enter would do: in a salvo, only the last cell fires.
func (s *sight) fireKey(v *match.View) key.Binding {
	switch {
	case s.onMark():
		return kit.Doing(fireKey, "unmark")
	case v.ToFire() && len(s.marks)+1 < v.Volley:
		return kit.Doing(fireKey, "mark")
	default:
		return fireKey
	}
}

func (s *sight) prompt(t *kit.Theme, v *match.View) string {
	prompt := "Your shot: "
	switch {
	case v.Awaited == match.APerson:
		prompt = "Waiting for the enemy. Next: "
	case s.onMark():
		prompt = fmt.Sprintf("Marked %d of %d: ", len(s.marks), v.Volley)
	case v.Options.Salvo && v.ToFire():
		prompt = fmt.Sprintf("Your shot %d of %d: ", len(s.marks)+1, v.Volley)
	}
	return prompt + (t.Fg(kit.Gold) + kit.Bold).Render(s.String())
}

func (s *sight) paint(g *grid) {
	g.active = true
	g.paint(battleship.SetOf(s.marks...), aimedTile)
	g.brackets[s.cell] = cursorBrackets
}
