package battleship_test

import (
	"fmt"
	"testing"

	"arcade/battleship"
)

func TestAnUnknownShipIsNamedByItsNumber(t *testing.T) {
	if got := fmt.Sprint(battleship.Skiff, ", ", battleship.AllShips); got != "Skiff, ship 11" {
		t.Errorf("the last ship and the next are %s", got)
	}
}
