package ai_test

import (
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

func TestAdmiralLearnsEachVariantApart(t *testing.T) {
	for _, rules := range []battleship.Rules{classic, quick, russian} {
		rng := newRNG(1)
		favourite := battleship.RandomFleet(rules, rng)
		admiral := ai.Computer{Level: ai.Admiral}.Knowing(slices.Repeat([]battleship.Fleet{favourite}, 3))
		if shots := len(admiral.Solo(favourite, rules, rng)); shots > favourite.Cells().Len()+4 || admiral.Habits()[0] != "put ships where they were before" {
			t.Errorf("%s: a fleet seen three times took %d shots, by %q", rules, shots, admiral.Habits())
		}
		other := battleship.Rules{Variant: (rules.Variant + 1) % 3}
		fleet := battleship.RandomFleet(other, rng)
		if !slices.Equal(admiral.Solo(fleet, other, newRNG(2)), ai.Computer{Level: ai.Admiral}.Solo(fleet, other, newRNG(2))) {
			t.Errorf("what it learnt of %s changed its game of %s", rules, other)
		}
	}
}

func TestAdmiralNamesAHabitOnlyWhereThereIsOne(t *testing.T) {
	var anyhow, upright []battleship.Fleet
	for rng := newRNG(1); len(upright) < 8; {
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

func TestAdmiralNoticesAReusedFleetAndSurvivesAChange(t *testing.T) {
	rng := newRNG(1)
	favourite := battleship.RandomFleet(classic, rng)
	admiral := ai.Computer{Level: ai.Admiral}.Knowing(slices.Repeat([]battleship.Fleet{favourite}, 3))
	if shots := len(admiral.Solo(favourite, classic, rng)); shots > 19 {
		t.Errorf("a fleet seen three times took %d shots", shots)
	}
	const games = 10
	shots := 0
	for range games {
		shots += len(admiral.Solo(battleship.RandomFleet(classic, rng), classic, rng))
	}
	if shots > 56*games {
		t.Errorf("%d new fleets took %d shots", games, shots)
	}
}
