package ai_test

import (
	"math"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

func TestLevelsKeepTheirOrderInEveryVariant(t *testing.T) {
	const games = 20
	for rules, maxMean := range map[battleship.Rules]int{quick: 29, russian: 61} {
		shots := map[ai.Level]int{}
		for _, level := range ai.Levels() {
			if err := (ai.Computer{Level: level}).Place(rules, newRNG(1)).Check(rules); err != nil {
				t.Errorf("%s, %s: %v", rules, level, err)
			}
			for seed := range uint64(games) {
				shots[level] += volleysToSink(t, level, rules, 1, seed)
			}
		}
		worseOfTopTwo := max(shots[ai.Hard], shots[ai.Admiral])
		inOrder := shots[ai.Easy] > shots[ai.Normal] && shots[ai.Normal] > shots[ai.Admiral]
		if !inOrder || worseOfTopTwo > maxMean*games {
			t.Errorf("%s: shots in %d games by level = %v", rules, games, shots)
		}
	}
}

func TestNormalNeverFiresIntoWaterThatIsRuledOut(t *testing.T) {
	for _, rules := range []battleship.Rules{{NoTouch: true}, {NoTouch: true, Variant: battleship.Quick}, russian} {
		for seed := range uint64(60) {
			rng := newRNG(seed)
			fleet := battleship.RandomFleet(rules, rng)
			intel := battleship.NewIntel(rules)
			for _, shot := range (ai.Computer{Level: ai.Normal}).Solo(fleet, rules, rng) {
				if intel.RuledOut().Has(shot.Cell) {
					t.Fatalf("%s, seed %d: shot %d went to %s", rules, seed, intel.Shots()+1, shot.Cell)
				}
				intel = intel.With(shot)
			}
		}
	}
}

func TestRussianOddsAreCloseToThoseOfRandomFleets(t *testing.T) {
	const fleets = 1000
	// By symmetry a cell's chance depends on its ring far more than on where in the ring it is.
	ring := func(c battleship.Cell) int { return min(c.Row(), c.Column(), 9-c.Row(), 9-c.Column()) }
	var seen, want [5]float64
	rng := newRNG(1)
	odds := ai.OddsFor(battleship.NewIntel(russian))
	for range fleets {
		for c := range battleship.RandomFleet(russian, rng).Cells().All() {
			seen[ring(c)] += 1.0 / fleets
		}
	}
	for c := range battleship.Russian.Board().All() {
		want[ring(c)] += odds[c]
	}
	for r := range seen {
		cells := float64(36 - 8*r) // The outer ring has 36 cells, and each ring within has 8 fewer.
		if math.Abs(seen[r]-want[r])/cells > 0.02 {
			t.Errorf("ring %d has a chance of %.3f a cell, but %.3f of fleets are there",
				r, want[r]/cells, seen[r]/cells)
		}
	}
}
