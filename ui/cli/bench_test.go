package cli_test

import (
	"encoding/json"
	"runtime"
	"slices"
	"testing"
)

type benchFigures struct {
	Games, Max           int
	Mean, StdErr, Median float64
	MeanByGame           []float64 `json:"mean_by_game"`
	BusiestCell          float64   `json:"busiest_cell"`
}

func runBench(t *testing.T, flags string) (figures benchFigures) {
	t.Helper()
	got := runLine("", "battleship bench --json --seed 1 "+flags)
	if err := json.Unmarshal([]byte(got.out), &figures); err != nil || got.err != "" {
		t.Fatalf("%v in %+v", err, got)
	}
	return figures
}

func TestBenchIsTheSameOnAnyNumberOfCores(t *testing.T) {
	const flags = "--level hard --games 50 --match 7"
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	one := runBench(t, flags)
	runtime.GOMAXPROCS(5)
	five := runBench(t, flags)
	same := one.Mean == five.Mean && one.StdErr == five.StdErr && slices.Equal(one.MeanByGame, five.MeanByGame)
	if one.Games != 50 || !same {
		t.Errorf("one core gave %+v and five %+v", one, five)
	}
	wantInOrder(t, runLine("", "battleship bench --seed 1 "+flags).out,
		"Hard against uniform fleets: 50 games",
		"mean",
		"±",
		"median",
		"worst",
		"ms a move",
		"41-45",
		"#")
}

// These bounds are loose enough for a short run. The full figures are in the manual.
func TestLevelsNeedTheirShots(t *testing.T) {
	for flags, want := range map[string][2]float64{
		"--level normal --games 200":                            {55, 66},
		"--level hard --games 400":                              {43, 46.5},
		"--level hard --games 200 --fleets edge":                {48, 55},
		"--level hard --games 200 --fleets admiral":             {48, 60},
		"--level admiral --games 60":                            {40, 48},
		"--level admiral --games 40 --match 20 --fleets edge":   {20, 33},
		"--level admiral --games 60 --match 20 --fleets spaced": {35, 42},
		"--level admiral --games 20 --match 20 --fleets repeat": {17, 23},
	} {
		if got := runBench(t, flags); got.Mean < want[0] || got.Mean > want[1] {
			t.Errorf("%s: mean %.1f, want %v", flags, got.Mean, want)
		}
	}
}

func TestARivalsNameAndItsOlderOneMeanTheSame(t *testing.T) {
	for _, pair := range [][2]string{
		{"--level heron --fleets crab", "--level normal --fleets edge"},
		{"--level Shark --fleets gull", "--level hard --fleets uniform"},
		{"--level gull --fleets parrot --match 3", "--level easy --fleets repeat --match 3"},
	} {
		newer, older := runBench(t, "--games 9 "+pair[0]), runBench(t, "--games 9 "+pair[1])
		if newer.Mean != older.Mean {
			t.Errorf("%q gives %v and %v", pair, newer.Mean, older.Mean)
		}
	}
	const simulate = "bowling simulate --json --games 2 --seed 1 --bowler "
	if newer, older := runLine("", simulate+"octopus"), runLine("", simulate+"league"); newer != older {
		t.Errorf("got %+v and %+v", newer, older)
	}
}
