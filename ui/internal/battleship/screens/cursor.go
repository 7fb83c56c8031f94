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
	numpadKeys = kit.Bind("numpad", "aim; 5 fires", slices.Concat(kit.Diagonals.Keys(), []string{"0"})...)
)

// cursor is where the player is aiming on the enemy's board, with the cells marked so far for a
// salvo. Typing a cell's name only moves the cursor, so that A1 on the way to A10 costs no shot.
type cursor struct {
	variant battleship.Variant
	// cell may be off a small board, if the player typed such a cell.
	cell  battleship.Cell
	typed typedCell
	// strayLetter is the latest key, if that was a letter that names no column.
	strayLetter string
	marks       []battleship.Cell
}

// newCursor returns a side's cursor on its latest shot. Before that it is near the middle, where a ship
// is likeliest.
func newCursor(v *match.View, side battleship.Side) cursor {
	middle := (v.Options.Variant.Size() - 1) / 2
	c := cursor{variant: v.Options.Variant, cell: battleship.CellAt(middle, middle)}
	if latest := v.Latest(side); latest != nil {
		c.cell = latest[len(latest)-1].Cell
	}
	return c
}

func (c *cursor) moveTo(cell battleship.Cell) {
	c.cell = cell
	c.typed = typedNothing
	c.strayLetter = ""
}

// press moves the cursor, and reports whether the key was meant for it. The error explains a typed
// cell that is off the board.
func (c *cursor) press(k kit.Key) (handled bool, err error) {
	strayLetter := c.strayLetter
	c.strayLetter = ""
	c.cell, handled = c.typed.press(k, c.cell, c.variant)
	if handled {
		if err := c.variant.Check(c.cell); err != nil {
			return true, fmt.Errorf("%s is %w", strings.TrimSuffix(c.String(), "_"), err)
		}
		return true, nil
	}
	switch {
	case strayLetter != "" && k.Press.Text == "5":
		// The numpad's 5 fires, but this 5 was meant as a row, as in "K5".
		return true, fmt.Errorf("there is no column %s: they run from A to %c. Another 5 fires",
			strayLetter, lastColumn(c.variant))
	case key.Matches(k, aimKeys, kit.Diagonals):
		step := k.Step()
		c.cell = c.variant.Nearest(c.cell.Shift(step.X, step.Y))
		return true, nil
	case strings.ContainsFunc(k.Press.Text, unicode.IsLetter):
		c.strayLetter = text.Name(strings.ToUpper(k.Press.Text), 2)
	}
	return false, nil
}

// endsAWord reports whether a key is Enter straight after a letter, as at the end of a line that was
// meant for a friend. It forgets the letter, so that a second Enter fires.
func (c *cursor) endsAWord(k kit.Key) bool {
	if k.String() != "enter" || c.typed != typedColumn && c.strayLetter == "" {
		return false
	}
	c.moveTo(c.cell)
	return true
}

// forgetLetter is for a letter that has worked as a command, so that a 5 after it fires.
func (c *cursor) forgetLetter() { c.strayLetter = "" }

// String returns the name of the cell under the cursor, as far as it has been typed.
func (c *cursor) String() string { return c.typed.format(c.cell) }

// choose marks the cell under the cursor, or unmarks it if it is marked. Once enough cells are
// marked for the turn, it clears the marks and returns them as the volley to fire.
func (c *cursor) choose(v *match.View) ([]battleship.Cell, error) {
	if i := slices.Index(c.marks, c.cell); i >= 0 {
		c.marks = slices.Delete(c.marks, i, i+1)
		return nil, nil
	}
	if err := v.CheckTarget(c.marks, c.cell); err != nil {
		return nil, err
	}
	c.marks = append(c.marks, c.cell)
	if len(c.marks) < v.Volley {
		return nil, nil
	}
	volley := c.marks
	c.marks = nil
	return volley, nil
}

// unmarkLatest removes the latest mark, and reports whether there was one.
func (c *cursor) unmarkLatest() bool {
	if len(c.marks) == 0 {
		return false
	}
	c.marks = c.marks[:len(c.marks)-1]
	return true
}

func (c *cursor) onMark() bool { return slices.Contains(c.marks, c.cell) }

// openCells returns the cells that are neither tried nor marked.
func (c *cursor) openCells(intel battleship.Intel) battleship.CellSet {
	return intel.Untried().Minus(battleship.SetOf(c.marks...))
}

// fireKey returns the fire key, labelled with what it would do. In a salvo, only the last cell fires.
func (c *cursor) fireKey(v *match.View) key.Binding {
	switch {
	case c.onMark():
		return kit.WithAction(fireKey, "unmark")
	case v.CanFire() && len(c.marks)+1 < v.Volley:
		return kit.WithAction(fireKey, "mark")
	default:
		return fireKey
	}
}

// prompt returns the cursor's cell with a label, as in "Your shot: B7".
func (c *cursor) prompt(v *match.View) string {
	label := "Your shot"
	firedLast := len(v.Turns) > 0 && v.Turns[len(v.Turns)-1].Side == v.Side
	if firedLast && v.CanFire() {
		label = "Shoot again"
	}
	switch {
	case v.Wait == match.WaitForPerson && v.Friend:
		label = "Next"
	case v.Wait == match.WaitForPerson:
		label = "Waiting. Next"
	case c.onMark():
		label = fmt.Sprintf("Marked %d of %d", len(c.marks), v.Volley)
	case v.Options.Salvo && v.CanFire():
		label = fmt.Sprintf("%s %d of %d", label, len(c.marks)+1, v.Volley)
	}
	return label + ": " + kit.Bold.Renderf("%-3s", c)
}

// paint adds the cursor and the marks to the enemy's board, and makes that board clickable.
func (c *cursor) paint(b *board) {
	b.clickable = true
	b.Marked = battleship.SetOf(c.marks...)
	if c.variant.Board().Has(c.cell) {
		b.Cursor = &c.cell
	}
}
