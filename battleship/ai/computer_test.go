package ai_test

import (
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

func cellsOf(shots []battleship.Shot) []battleship.Cell {
	var cells []battleship.Cell
	for _, shot := range shots {
		cells = append(cells, shot.Cell)
	}
	return cells
}

// Two fleets differ in the Destroyer alone, so they answer alike until one is hit.
func TestFleetsThatAnswerAlikeGetTheSameShots(t *testing.T) {
	for _, level := range ai.Levels() {
		for seed := range uint64(5) {
			rng := newRNG(seed)
			one := battleship.RandomFleet(classic, rng)
			var other battleship.Fleet
			for len(other) < len(one) || slices.Equal(one, other) {
				destroyer, _ := battleship.RandomFleet(classic, rng).Find(battleship.Destroyer)
				other, _ = one.Without(battleship.Destroyer).With(destroyer, classic)
			}
			computer := ai.Computer{Level: level}
			first := computer.Solo(one, classic, newRNG(seed))
			second := computer.Solo(other, classic, newRNG(seed))
			alike := 0
			for first[alike] == second[alike] {
				alike++
			}
			if first[alike].Cell != second[alike].Cell {
				t.Errorf("%s, seed %d: after the same answers it fired %v and %v",
					level, seed, cellsOf(first), cellsOf(second))
			}
		}
	}
}

// volleysToSink returns how many volleys of a fixed size a level needs to sink a random fleet. It
// checks that each volley is legal.
func volleysToSink(t *testing.T, level ai.Level, rules battleship.Rules, size int, seed uint64) int {
	t.Helper()
	rng := newRNG(seed)
	fleet := battleship.RandomFleet(rules, rng)
	volleys := 0
	for intel := battleship.NewIntel(rules); intel.Afloat() > 0; volleys++ {
		volley := ai.Computer{Level: level}.Shoot(intel, size, rng)
		legal := battleship.SetOf(volley...).Intersect(intel.Untried())
		if legal.Len() != min(size, intel.Untried().Len()) {
			t.Fatalf("%s under %s fired %v", level, rules, volley)
		}
		for _, c := range volley {
			intel = intel.With(fleet.Answer(c, intel))
		}
	}
	return volleys
}

func TestLevelsKeepTheirOrderUnderEveryOption(t *testing.T) {
	const games = 20
	for _, rules := range []battleship.Rules{{}, {NoTouch: true}} {
		for _, size := range []int{1, 5} {
			shots := map[ai.Level]int{}
			for _, level := range ai.Levels() {
				for seed := range uint64(games) {
					shots[level] += size * volleysToSink(t, level, rules, size, seed)
				}
			}
			worseOfTopTwo := max(shots[ai.Hard], shots[ai.Admiral])
			inOrder := shots[ai.Easy] > shots[ai.Normal] && shots[ai.Normal] > worseOfTopTwo
			if !inOrder || worseOfTopTwo > 58*games {
				t.Errorf("%s, volleys of %d: shots in %d games by level = %v", rules, size, games, shots)
			}
		}
	}
}

func TestNoLevelAboveCrabFiresBesideAWreckWhenShipsMayNotTouch(t *testing.T) {
	rules := battleship.Rules{NoTouch: true}
	for _, level := range ai.Levels()[ai.Parrot:] {
		rng := newRNG(1)
		fleet := ai.Computer{Level: level}.Place(rules, rng)
		var empty battleship.CellSet
		for _, shot := range (ai.Computer{Level: level}).Solo(fleet, rules, rng) {
			if empty.Has(shot.Cell) {
				t.Errorf("%s fired at %s", level, shot.Cell)
			}
			if wreck, _ := fleet.Find(shot.Ship); shot.Outcome == battleship.Sunk {
				empty = empty.Union(rules.Keepout(wreck))
			}
		}
	}
}

func TestNormalFollowsALine(t *testing.T) {
	intel := battleship.Intel{}.
		With(battleship.Shot{Cell: 44, Outcome: battleship.Hit}).
		With(battleship.Shot{Cell: 45, Outcome: battleship.Hit})
	for seed := range uint64(20) {
		if c := (ai.Computer{Level: ai.Normal}).Shoot(intel, 1, newRNG(seed))[0]; c != 43 && c != 46 {
			t.Errorf("after hits on E5 and F5 it fired at %s", c)
		}
	}
}

func TestNoLevelAlwaysOpensAlike(t *testing.T) {
	for _, level := range ai.Levels() {
		var openings battleship.CellSet
		for seed := range uint64(40) {
			openings = openings.With(ai.Computer{Level: level}.Shoot(battleship.Intel{}, 1, newRNG(seed))[0])
		}
		if openings.Len() < 4 {
			t.Errorf("%s opened on only %d cells", level, openings.Len())
		}
	}
}

func BenchmarkGame(b *testing.B) {
	for _, level := range ai.Levels() {
		b.Run(level.String(), func(b *testing.B) {
			rng := newRNG(1)
			for b.Loop() {
				ai.Computer{Level: level}.Solo(battleship.RandomFleet(classic, rng), classic, rng)
			}
		})
	}
}

// Side by side, two shots mostly look for the same placements.
func TestAVolleyIsSpreadOut(t *testing.T) {
	for _, level := range []ai.Level{ai.Hard, ai.Admiral} {
		volley := ai.Computer{Level: level}.Shoot(battleship.Intel{}, 5, newRNG(1))
		for _, c := range volley {
			rightAndBelow := battleship.SetOf(c.Shift(1, 0), c.Shift(0, 1)).Minus(battleship.SetOf(c))
			if battleship.SetOf(volley...).Overlaps(rightAndBelow) {
				t.Errorf("%s opened with %v", level, volley)
			}
		}
	}
}
