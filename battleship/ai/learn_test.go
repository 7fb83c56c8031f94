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
		admiral := ai.Computer{Level: ai.Admiral}.WithHistory(slices.Repeat([]battleship.Fleet{favourite}, 3))
		shots := len(admiral.Solo(favourite, rules, rng))
		if shots > favourite.Cells().Len()+4 || admiral.Habits()[0] != "put ships where they were before" {
			t.Errorf("%s: a fleet seen three times took %d shots, by %q", rules, shots, admiral.Habits())
		}
		other := battleship.Rules{Variant: (rules.Variant + 1) % 3}
		fleet := battleship.RandomFleet(other, rng)
		withHistory := admiral.Solo(fleet, other, newRNG(2))
		withoutHistory := ai.Computer{Level: ai.Admiral}.Solo(fleet, other, newRNG(2))
		if !slices.Equal(withHistory, withoutHistory) {
			t.Errorf("what it learnt of %s changed its game of %s", rules, other)
		}
	}
}

func TestAdmiralNamesAHabitOnlyWhereThereIsOne(t *testing.T) {
	liesAcross := func(p battleship.Placement) bool { return !p.Down }
	rng := newRNG(1)
	var random, upright []battleship.Fleet
	for len(upright) < 8 {
		fleet := battleship.RandomFleet(classic, rng)
		random = append(random, fleet)
		if !slices.ContainsFunc(fleet, liesAcross) {
			upright = append(upright, fleet)
		}
	}
	admiral := ai.Computer{Level: ai.Admiral}
	inRandom := admiral.WithHistory(random).Habits()
	inUpright := admiral.WithHistory(upright).Habits()
	if len(inRandom) > 0 || !slices.Equal(inUpright, []ai.Habit{"lay ships down the board"}) {
		t.Errorf("it found %q in random fleets, and %q in upright ones", inRandom, inUpright)
	}
}

func TestAdmiralNoticesAReusedFleetAndSurvivesAChange(t *testing.T) {
	rng := newRNG(1)
	favourite := battleship.RandomFleet(classic, rng)
	admiral := ai.Computer{Level: ai.Admiral}.WithHistory(slices.Repeat([]battleship.Fleet{favourite}, 3))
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
