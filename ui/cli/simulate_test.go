package cli_test

import (
	"encoding/json"
	"testing"
)

// The bounds allow for a short run. The full figures are in the manual.
func TestComputerBowlersBowlLikeRealOnes(t *testing.T) {
	for bowler, want := range map[string]map[string][2]float64{
		"casual": {"average": {100, 120}},
		"pro":    {"average": {200, 225}},
		"league": {
			"average":         {165, 185},
			"strike_rate":     {0.30, 0.42},
			"first_ball":      {8.3, 8.9},
			"single_pin_rate": {0.72, 0.86},
			"split_rate":      {0.05, 0.14},
		},
	} {
		var figures map[string]json.RawMessage
		output := runLine("", "bowling simulate --games 100 --seed 1 --json --bowler "+bowler).out
		if err := json.Unmarshal([]byte(output), &figures); err != nil {
			t.Fatal(err)
		}
		for name, bounds := range want {
			var got float64
			if err := json.Unmarshal(figures[name], &got); err != nil || got < bounds[0] || got > bounds[1] {
				t.Errorf("%s: %s is %s, want %v", bowler, name, figures[name], bounds)
			}
		}
	}
}

func TestSportIsHarderAndRewardsAdjusting(t *testing.T) {
	average := func(flags string) float64 {
		var figures struct{ Average float64 }
		output := runLine("", "bowling simulate --games 90 --seed 1 --json "+flags).out
		if err := json.Unmarshal([]byte(output), &figures); err != nil {
			t.Fatal(err)
		}
		return figures.Average
	}
	house := average("--series 3")
	sport := average("--series 3 --oil sport")
	stubborn := average("--series 3 --oil sport --stubborn")
	if house-sport < 5 || sport-stubborn < 10 {
		t.Errorf("the averages are %.1f, %.1f and %.1f", house, sport, stubborn)
	}
}

func TestSimulateRepeatsForASeed(t *testing.T) {
	first := runLine("", "bowling simulate --games 5 --seed 1").out
	wantInOrder(t, first, "League bowler: 5 games", "Average", "Strikes", "Commonest leaves")
	if again := runLine("", "bowling simulate --games 5 --seed 1").out; again != first {
		t.Errorf("one seed gave\n%s\nand\n%s", first, again)
	}
}

func TestAimingIsWorthManyPins(t *testing.T) {
	average := func(bowler string) float64 {
		var result struct{ Average float64 }
		out := runLine("", "bowling simulate --games 60 --seed 1 --json --bowler "+bowler).out
		if err := json.Unmarshal([]byte(out), &result); err != nil {
			t.Fatal(err)
		}
		return result.Average
	}
	if unaimed, aimed := average("unaimed"), average("aimed"); unaimed < 110 || unaimed > 150 || aimed < unaimed+45 {
		t.Errorf("Enter alone averages %.0f, and aiming %.0f", unaimed, aimed)
	}
}
