package bowling_test

import (
	"testing"

	"arcade/bowling"
)

func TestLabel(t *testing.T) {
	for name, want := range map[string]string{
		"Ann":      "Ann",
		" Ann Lee": "Ann Lee",
		"花子":       "花子",
		"":         "Player 3",
		"  ":       "Player 3",
	} {
		bowler := bowling.Bowler{Player: bowling.Player{Name: name}, Seat: 2}
		if got := bowler.Label(); got != want {
			t.Errorf("label for %q = %q, want %q", name, got, want)
		}
	}
	computer := bowling.Bowler{Player: bowling.Player{Computer: bowling.Pro}, Seat: 2}
	want(t, "an unnamed computer's label", computer.Label(), "Admiral")
}
