package battleship_test

import (
	"testing"

	"arcade/battleship"
)

func TestPlacementCells(t *testing.T) {
	tests := []struct {
		placement   battleship.Placement
		name, cells string
	}{
		{across(battleship.Carrier, "A1"), "Carrier A1 across", "A1 B1 C1 D1 E1"},
		{down(battleship.Battleship, "J7"), "Battleship J7 down", "J7 J8 J9 J10"},
		{across(battleship.Cruiser, "D7"), "Cruiser D7 across", "D7 E7 F7"},
		{down(battleship.Submarine, "C2"), "Submarine C2 down", "C2 C3 C4"},
		{across(battleship.Destroyer, "I10"), "Destroyer I10 across", "I10 J10"},
	}
	for _, test := range tests {
		if got := formatCells(test.placement.Cells()); got != test.cells || test.placement.String() != test.name {
			t.Errorf("%s covers %s, want %s on %s", test.placement, got, test.name, test.cells)
		}
	}
}

// shift moves a ship, and keeps it on the classic board.
func shift(p battleship.Placement, columns, rows int) battleship.Placement {
	p.Bow = p.Bow.Shift(columns, rows)
	return battleship.Classic.Clamp(p)
}

// rotate turns a ship about its bow, and keeps it on the classic board.
func rotate(p battleship.Placement) battleship.Placement {
	p.Down = !p.Down
	return battleship.Classic.Clamp(p)
}

func TestMovingAShip(t *testing.T) {
	const carrier, destroyer = battleship.Carrier, battleship.Destroyer
	tests := []struct {
		name      string
		got, want battleship.Placement
	}{
		{"slid when it fits", battleship.Classic.Clamp(across(carrier, "F10")), across(carrier, "F10")},
		{"slid left", battleship.Classic.Clamp(across(carrier, "J3")), across(carrier, "F3")},
		{"slid up", battleship.Classic.Clamp(down(destroyer, "J10")), down(destroyer, "J9")},
		{"shifted", shift(across(carrier, "A1"), 1, 2), across(carrier, "B3")},
		{"stopped by the corner", shift(across(carrier, "A1"), -1, -1), across(carrier, "A1")},
		{"stopped by its stern", shift(across(carrier, "F1"), 1, 0), across(carrier, "F1")},
		{"shifted along an edge", shift(down(carrier, "A6"), 1, 1), down(carrier, "B6")},
		{"rotated down", rotate(across(carrier, "C3")), down(carrier, "C3")},
		{"rotated across", rotate(down(carrier, "C3")), across(carrier, "C3")},
		{"rotated at the bottom", rotate(across(carrier, "B10")), down(carrier, "B6")},
		{"rotated at the right", rotate(down(carrier, "J2")), across(carrier, "F2")},
	}
	for _, test := range tests {
		if test.got != test.want {
			t.Errorf("%s: %s, want %s", test.name, test.got, test.want)
		}
	}
}

func TestNoMoveTakesAShipOffTheBoard(t *testing.T) {
	for _, ship := range battleship.Classic.Ships() {
		for _, p := range everyPlacement(ship) {
			for _, moved := range []battleship.Placement{rotate(p), shift(p, 1, 1), shift(p, -1, -1)} {
				if _, err := place(nil, moved); err != nil || moved.Cells().Len() != ship.Size() {
					t.Errorf("%s moved to %s, covering %s: %v", p, moved, formatCells(moved.Cells()), err)
				}
			}
		}
	}
}

// everyPlacement lists the ways that a ship can lie, without asking the engine.
func everyPlacement(ship battleship.Ship) []battleship.Placement {
	var all []battleship.Placement
	for line := range battleship.BoardSize {
		for start := range battleship.BoardSize - ship.Size() + 1 {
			all = append(all,
				battleship.Placement{Ship: ship, Bow: battleship.CellAt(start, line)},
				battleship.Placement{Ship: ship, Bow: battleship.CellAt(line, start), Down: true})
		}
	}
	return all
}
