package ai_test

import (
	"math"
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

var (
	quick   = battleship.Rules{Variant: battleship.Quick}
	russian = battleship.Rules{Variant: battleship.Russian}
)

func TestLevelsKeepTheirOrderInEveryVariant(t *testing.T) {
	const games = 20
	for rules, most := range map[battleship.Rules]int{quick: 29, russian: 61} {
		var shots [4]int
		for _, level := range ai.Levels() {
			if err := (ai.Computer{Level: level}).Place(rules, seeded(1)).Check(rules); err != nil {
				t.Errorf("%s, %s: %v", rules, level, err)
			}
			for seed := range uint64(games) {
				shots[level] += volleysToSink(t, level, rules, 1, seed)
			}
		}
		if best := max(shots[ai.Hard], shots[ai.Admiral]); shots[ai.Easy] <= shots[ai.Normal] || shots[ai.Normal] <= shots[ai.Admiral] || best > most*games {
			t.Errorf("%s: shots in %d games by level = %v", rules, games, shots)
		}
	}
}

func TestNormalNeverFiresIntoWaterThatIsRuledOut(t *testing.T) {
	for _, rules := range []battleship.Rules{{NoTouch: true}, {NoTouch: true, Variant: battleship.Quick}, russian} {
		for seed := range uint64(60) {
			rng, intel := seeded(seed), battleship.NewIntel(rules)
			for _, shot := range (ai.Computer{Level: ai.Normal}).Solo(battleship.RandomFleet(rules, rng), rules, rng) {
				if intel.Barren().Has(shot.Cell) {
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
	rng, odds := seeded(1), ai.OddsFor(battleship.NewIntel(russian))
	for range fleets {
		for c := range battleship.RandomFleet(russian, rng).Cells().All() {
			seen[ring(c)] += 1.0 / fleets
		}
	}
	for c := range battleship.Russian.Board().All() {
		want[ring(c)] += odds[c]
	}
	for r := range seen {
		if cells := float64(36 - 8*r); math.Abs(seen[r]-want[r])/cells > 0.02 {
			t.Errorf("ring %d has a chance of %.3f a cell, but %.3f of fleets are there", r, want[r]/cells, seen[r]/cells)
		}
	}
}

func TestAdmiralLearnsEachVariantApart(t *testing.T) {
	for _, rules := range []battleship.Rules{classic, quick, russian} {
		rng := seeded(1)
		favourite := battleship.RandomFleet(rules, rng)
		admiral := ai.Computer{Level: ai.Admiral}.Knowing(slices.Repeat([]battleship.Fleet{favourite}, 3))
		if shots := len(admiral.Solo(favourite, rules, rng)); shots > favourite.Cells().Len()+4 || admiral.Habits()[0] != ai.SamePlaces {
			t.Errorf("%s: a fleet seen three times took %d shots, by %q", rules, shots, admiral.Habits())
		}
		other := battleship.Rules{Variant: (rules.Variant + 1) % 3}
		fleet := battleship.RandomFleet(other, rng)
		if !slices.Equal(admiral.Solo(fleet, other, seeded(2)), ai.Computer{Level: ai.Admiral}.Solo(fleet, other, seeded(2))) {
			t.Errorf("what it learnt of %s changed its game of %s", rules, other)
		}
	}
}

func TestAdmiralNamesAHabitOnlyWhereThereIsOne(t *testing.T) {
	var anyhow, upright []battleship.Fleet
	for rng := seeded(1); len(upright) < 8; {
		fleet := battleship.RandomFleet(classic, rng)
		if anyhow = append(anyhow, fleet); !slices.ContainsFunc(fleet, func(p battleship.Placement) bool { return !p.Down }) {
			upright = append(upright, fleet)
		}
	}
	admiral := ai.Computer{Level: ai.Admiral}
	if none, one := admiral.Knowing(anyhow).Habits(), admiral.Knowing(upright).Habits(); len(none) > 0 || !slices.Equal(one, []ai.Habit{"lay ships down the board"}) {
		t.Errorf("it found %q in random fleets, and %q in upright ones", none, one)
	}
}

func TestSkillFollowsThePlayAndNotTheLuck(t *testing.T) {
	skill := func(level ai.Level, seed uint64) float64 {
		rng := seeded(seed)
		fleet := battleship.RandomFleet(quick, rng)
		game, _ := battleship.NewHunt(quick, fleet)
		for _, shot := range (ai.Computer{Level: level}).Solo(fleet, quick, rng) {
			_, _ = game.Fire(shot.Cell) // A refused shot would show as a wrong figure.
		}
		return ai.Skill(ai.Review(game, battleship.First))
	}
	for seed := range uint64(4) {
		if easy, hard := skill(ai.Easy, seed), skill(ai.Hard, seed); easy > 0.65 || hard < 0.9 || hard > 1 {
			t.Errorf("seed %d: Easy has %.2f and Hard %.2f", seed, easy, hard)
		}
	}
	hit, miss := ai.Verdict{Shot: battleship.Shot{Outcome: battleship.Hit}, Chance: 0.1, BestChance: 0.4}, ai.Verdict{Chance: 0.1, BestChance: 0.4}
	if lucky, unlucky := ai.Skill([]ai.Verdict{hit}), ai.Skill([]ai.Verdict{miss}); lucky != 0.25 || unlucky != 0.25 {
		t.Errorf("a hit has %v and a miss %v", lucky, unlucky)
	}
}
