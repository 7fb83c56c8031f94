package screens

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"charm.land/bubbles/v2/key"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var (
	aimKeys    = kit.Bind("←↓↑→", "aim", kit.Arrows.Keys()...)
	numpadKeys = kit.Bind("numpad", "aim; 5 fires", slices.Concat(kit.Corners.Keys(), []string{"0"})...)
)

// cursor is the cursor on the enemy's waters, and the cells of a salvo marked so far. A
// typed cell only moves it, so that A1 on the way to A10 costs no shot.
type cursor struct {
	variant battleship.Variant
	// cell is off a small board if it was typed so.
	cell  battleship.Cell
	typed typedCell
	// strayLetter is the latest key, if that was a letter but no column.
	strayLetter string
	marks       []battleship.Cell
}

func (s *cursor) moveTo(c battleship.Cell) { s.cell, s.typed, s.strayLetter = c, typedNothing, "" }

// press moves the cursor, and reports whether the key was meant to. A 5 that was
// meant as a row must not fire.
func (s *cursor) press(k kit.Key) (taken bool, err error) {
	stray := s.strayLetter
	s.strayLetter = ""
	s.cell, taken = s.typed.press(k, s.cell, s.variant)
	switch {
	case taken && s.variant.Check(s.cell) != nil:
		return true, fmt.Errorf("%s is %w", strings.TrimSuffix(s.String(), "_"), s.variant.Check(s.cell))
	case taken:
	case stray != "" && k.Press.Text == "5":
		return true, fmt.Errorf("there is no column %s: they run from A to %c. Another 5 fires", stray, lastColumn(s.variant))
	case key.Matches(k, aimKeys, kit.Corners):
		s.cell, taken = s.variant.Nearest(s.cell.Shift(k.Step().X, k.Step().Y)), true
	case strings.ContainsFunc(k.Press.Text, unicode.IsLetter):
		s.strayLetter = text.Name(strings.ToUpper(k.Press.Text), 2)
	}
	return taken, nil
}

func (s *cursor) String() string { return s.typed.format(s.cell) }

// choose marks the cell under the cursor, or unmarks it. It returns the volley once
// that is whole.
func (s *cursor) choose(v *match.View) ([]battleship.Cell, error) {
	if i := slices.Index(s.marks, s.cell); i >= 0 {
		s.marks = slices.Delete(s.marks, i, i+1)
		return nil, nil
	}
	if err := v.CheckTarget(s.marks, s.cell); err != nil {
		return nil, err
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
func (s *cursor) unmarkLatest() bool {
	if len(s.marks) == 0 {
		return false
	}
	s.marks = s.marks[:len(s.marks)-1]
	return true
}

func (s *cursor) onMark() bool { return slices.Contains(s.marks, s.cell) }

// openCells returns the cells that the next shot may go to.
func (s *cursor) openCells(intel battleship.Intel) battleship.CellSet {
	return intel.Untried().Minus(battleship.SetOf(s.marks...))
}

// fireKey says what Enter would do: in a salvo, only the last cell fires.
func (s *cursor) fireKey(v *match.View) key.Binding {
	switch {
	case s.onMark():
		return kit.WithAction(fireKey, "unmark")
	case v.ToFire() && len(s.marks)+1 < v.Volley:
		return kit.WithAction(fireKey, "mark")
	default:
		return fireKey
	}
}

func (s *cursor) prompt(v *match.View) string {
	prompt := "Your shot: "
	if turns := len(v.Turns); turns > 0 && v.ToFire() && v.Turns[turns-1].Side == v.Side && v.Daily == "" {
		prompt = "Shoot again: "
	}
	switch {
	case v.Awaited == match.APerson && v.Friend:
		prompt = "Next: "
	case v.Awaited == match.APerson:
		prompt = "Waiting for the enemy. Next: "
	case s.onMark():
		prompt = fmt.Sprintf("Marked %d of %d: ", len(s.marks), v.Volley)
	case v.Options.Salvo && v.ToFire():
		prompt = fmt.Sprintf("%s %d of %d: ", strings.TrimSuffix(prompt, ": "), len(s.marks)+1, v.Volley)
	}
	return prompt + kit.Bold.Renderf("%-3s", s)
}

func (s *cursor) paint(b *board) {
	b.clickable, b.Marked = true, battleship.SetOf(s.marks...)
	if s.variant.Board().Has(s.cell) {
		b.Cursor = &s.cell
	}
}
