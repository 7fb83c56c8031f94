package battleship_test

import (
	"errors"
	"slices"
	"testing"

	"arcade/battleship"
)

func TestPlacingAShip(t *testing.T) {
	fleet := battleship.Fleet{across(battleship.Carrier, "C3")}
	collision := battleship.CollisionError{Ship: battleship.Cruiser, Other: battleship.Carrier}
	tests := []struct {
		name      string
		placement battleship.Placement
		want      error
	}{
		{"in the corner", down(battleship.Cruiser, "J8"), nil},
		{"side by side", across(battleship.Cruiser, "C4"), nil},
		{"end to end", across(battleship.Cruiser, "H3"), nil},
		{"crossing", down(battleship.Cruiser, "E2"), collision},
		{"sharing an end", across(battleship.Cruiser, "G3"), collision},
		{"off the right", across(battleship.Cruiser, "I1"), battleship.ErrOffBoard},
		{"off the bottom", down(battleship.Cruiser, "A9"), battleship.ErrOffBoard},
		{"on no cell", battleship.Placement{Ship: battleship.Cruiser, Bow: 100}, battleship.ErrOffBoard},
		{"no such ship", across(battleship.Frigate, "A1"), battleship.ErrOffBoard},
		{"a second carrier", across(battleship.Carrier, "A9"), battleship.ErrShipRepeated},
	}
	for _, test := range tests {
		want := fleet
		if test.want == nil {
			want = battleship.Fleet{fleet[0], test.placement}
		}
		if got, err := place(fleet, test.placement); !errors.Is(err, test.want) || !slices.Equal(got, want) {
			t.Errorf("%s: %v, %v; want %v, %v", test.name, got, err, want, test.want)
		}
	}
}

func TestFleetMethodsLeaveItAlone(t *testing.T) {
	fleet := rowFleet()
	if _, err := place(fleet[:2], down(battleship.Cruiser, "J1")); err != nil {
		t.Fatal(err)
	}
	if rest := fleet.Without(battleship.Carrier); !slices.Equal(rest, rowFleet()[1:]) {
		t.Errorf("without the Carrier: %v", rest)
	}
	if !slices.Equal(fleet, rowFleet()) {
		t.Errorf("the fleet became %v", fleet)
	}
}

func TestMissingIsTheLargestUnplacedShip(t *testing.T) {
	fleet := rowFleet()
	if ship, missing := battleship.Classic.Missing(fleet); missing {
		t.Errorf("a whole fleet is missing its %s", ship)
	}
	fleet = fleet.Without(battleship.Destroyer).Without(battleship.Cruiser)
	if ship, missing := battleship.Classic.Missing(fleet); !missing || ship != battleship.Cruiser {
		t.Errorf("Missing() = %s, %t; want Cruiser, true", ship, missing)
	}
}

func TestLookingUpShips(t *testing.T) {
	fleet := rowFleet()
	want := across(battleship.Cruiser, "A3")
	if got, ok := fleet.Find(battleship.Cruiser); !ok || got != want {
		t.Errorf("Find(Cruiser) = %s, %t; want %s", got, ok, want)
	}
	if got, ok := fleet.At(cell("C3")); !ok || got != want {
		t.Errorf("At(C3) = %s, %t; want %s", got, ok, want)
	}
	if got, ok := fleet.At(cell("D3")); ok {
		t.Errorf("At(D3) = %s, want water", got)
	}
	if got, want := formatCells(fleet[3:].Cells()), "A4 B4 C4 A5 B5"; got != want {
		t.Errorf("the last two ships cover %s, want %s", got, want)
	}
}

func TestOnlyASinkingNamesTheShip(t *testing.T) {
	got, _ := fireAt(rowFleet(), cells("C5 A5 C4 A4 B5 B4"))
	want := []battleship.Shot{
		{Cell: cell("C5"), Outcome: battleship.Miss},
		{Cell: cell("A5"), Outcome: battleship.Hit},
		{Cell: cell("C4"), Outcome: battleship.Hit},
		{Cell: cell("A4"), Outcome: battleship.Hit},
		{Cell: cell("B5"), Outcome: battleship.Sunk, Ship: battleship.Destroyer},
		{Cell: cell("B4"), Outcome: battleship.Sunk, Ship: battleship.Submarine},
	}
	if !slices.Equal(got, want) {
		t.Errorf("answers = %v, want %v", got, want)
	}
}
