package ai_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// sinkRandomFleet returns the cells that Easy fires at to sink a whole fleet.
func sinkRandomFleet(t *testing.T, rng *rand.Rand) []battleship.Cell {
	t.Helper()
	fleet := battleship.RandomFleet(battleship.Rules{}, rng)
	var intel battleship.Intel
	var fired []battleship.Cell
	for intel.Afloat() > 0 {
		target := ai.Computer{}.Shoot(intel, 1, rng)[0]
		if !intel.Untried().Has(target) {
			t.Fatalf("fired at %s after %v", target, fired)
		}
		fired = append(fired, target)
		intel = intel.With(fleet.Answer(target, intel))
	}
	return fired
}

func TestLevelUnmarshalText(t *testing.T) {
	for name, want := range map[string]error{
		"easy":   nil,
		" EASY ": nil,
		"":       ai.ErrUnknownLevel,
		"eazy":   ai.ErrUnknownLevel,
	} {
		level := ai.Hard
		if err := level.UnmarshalText([]byte(name)); level != ai.Easy || !errors.Is(err, want) {
			t.Errorf("UnmarshalText(%q) gave %s, %v; want easy, %v", name, level, err, want)
		}
	}
}

// The last of 17 marked cells in a shuffle of 100 comes on average at
// 17 × 101 / 18, with a standard deviation of 4.8.
func TestEasyNeverRepeatsAndAverages95Shots(t *testing.T) {
	const games, want = 1000, 17.0 * 101 / 18
	rng := newRNG(1)
	shots := 0
	for range games {
		shots += len(sinkRandomFleet(t, rng))
	}
	if mean := float64(shots) / games; math.Abs(mean-want) > 4*4.8/math.Sqrt(games) {
		t.Errorf("mean = %.2f shots, want %.2f", mean, want)
	}
}

// The mean cannot tell a random shooter from one that sweeps the board in order.
func TestEasyIsUniformEvenAfterAHit(t *testing.T) {
	const untried, perCell = 99, 100
	intel := battleship.Intel{}.With(battleship.Shot{Cell: 44, Outcome: battleship.Hit})
	rng := newRNG(1)
	var counts [battleship.CellCount]float64
	for range untried * perCell {
		counts[ai.Computer{}.Shoot(intel, 1, rng)[0]]++
	}
	var chiSquared float64
	for c := range intel.Untried().All() {
		chiSquared += (counts[c] - perCell) * (counts[c] - perCell) / perCell
	}
	// A fair shooter exceeds this once in a thousand, at 98 degrees of freedom.
	if chiSquared > 147 {
		t.Errorf("χ² = %.0f for the counts %v", chiSquared, counts)
	}
}

func TestSeedRepeatsAGame(t *testing.T) {
	game := sinkRandomFleet(t, newRNG(1))
	if again := sinkRandomFleet(t, newRNG(1)); !slices.Equal(game, again) {
		t.Errorf("one seed gave %v and %v", game, again)
	}
	if other := sinkRandomFleet(t, newRNG(2)); slices.Equal(game, other) {
		t.Errorf("two seeds both gave %v", game)
	}
}
