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

func TestMovingAShip(t *testing.T) {
	const carrier, destroyer = battleship.Carrier, battleship.Destroyer
	tests := []struct {
		name      string
		got, want battleship.Placement
	}{
		{"slid when it fits", across(carrier, "F10").Slid(), across(carrier, "F10")},
		{"slid left", across(carrier, "J3").Slid(), across(carrier, "F3")},
		{"slid up", down(destroyer, "J10").Slid(), down(destroyer, "J9")},
		{"shifted", across(carrier, "A1").Shifted(1, 2), across(carrier, "B3")},
		{"stopped by the corner", across(carrier, "A1").Shifted(-1, -1), across(carrier, "A1")},
		{"stopped by its stern", across(carrier, "F1").Shifted(1, 0), across(carrier, "F1")},
		{"shifted along an edge", down(carrier, "A6").Shifted(1, 1), down(carrier, "B6")},
		{"rotated down", across(carrier, "C3").Rotated(), down(carrier, "C3")},
		{"rotated across", down(carrier, "C3").Rotated(), across(carrier, "C3")},
		{"rotated at the bottom", across(carrier, "B10").Rotated(), down(carrier, "B6")},
		{"rotated at the right", down(carrier, "J2").Rotated(), across(carrier, "F2")},
	}
	for _, test := range tests {
		if test.got != test.want {
			t.Errorf("%s: %s, want %s", test.name, test.got, test.want)
		}
	}
}

func TestNoMoveTakesAShipOffTheBoard(t *testing.T) {
	for ship := range battleship.ShipCount {
		for _, p := range everyPlacement(ship) {
			for _, moved := range []battleship.Placement{p.Rotated(), p.Shifted(1, 1), p.Shifted(-1, -1)} {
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
