package battleship_test

import (
	"testing"

	"arcade/battleship"
)

func TestAShipIsReadFromEnoughOfItsNameOrElseTheChoicesAreListed(t *testing.T) {
	for name, want := range map[string]string{
		"cr":  "Cruiser",
		"SUB": "Submarine",
		"c":   `"c" is not one ship: choose Carrier, Cruiser`,
		"tug": `"tug" is not one ship: choose Carrier, Battleship, Cruiser, Submarine, Destroyer`,
	} {
		ship, err := battleship.Classic.ParseShip(name)
		got := ship.String()
		if err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%q gave %s, want %s", name, got, want)
		}
	}
}
