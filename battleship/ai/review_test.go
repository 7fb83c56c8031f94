package ai_test

import (
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

func TestReviewFindsTheShotThatLeftADamagedShip(t *testing.T) {
	var fleet battleship.Fleet
	for _, ship := range battleship.Classic.Ships() {
		fleet = append(fleet, battleship.Placement{Ship: ship, Bow: battleship.CellAt(0, 2*int(ship))})
	}
	game, err := battleship.NewGame(classic, fleet, fleet)
	if err != nil {
		t.Fatal(err)
	}
	for i, c := range []battleship.Cell{0, 1, 99, 2} {
		for _, target := range []battleship.Cell{c, battleship.Cell(50 + i)} {
			if _, err := game.Fire(target); err != nil {
				t.Fatal(err)
			}
		}
	}
	verdicts := slices.Collect(ai.Review(game, battleship.First))
	worst := ai.Worst(verdicts, 2)
	if !slices.Equal(worst, []int{2, 0}) || verdicts[2].Best != 2 || verdicts[2].Turn != 4 {
		t.Errorf("the worst are %v of %+v", worst, verdicts)
	}
}

func TestSkillFollowsThePlayAndNotTheLuck(t *testing.T) {
	skill := func(level ai.Level, seed uint64) float64 {
		rng := newRNG(seed)
		fleet := battleship.RandomFleet(quick, rng)
		game, _ := battleship.NewHunt(quick, fleet)
		for _, shot := range (ai.Computer{Level: level}).Solo(fleet, quick, rng) {
			_, _ = game.Fire(shot.Cell) // A refused shot would show as a wrong figure.
		}
		return ai.Skill(slices.Collect(ai.Review(game, battleship.First)))
	}
	for seed := range uint64(4) {
		if easy, hard := skill(ai.Easy, seed), skill(ai.Hard, seed); easy > 0.65 || hard < 0.9 || hard > 1 {
			t.Errorf("seed %d: Easy has %.2f and Hard %.2f", seed, easy, hard)
		}
	}
	hit := ai.Verdict{Shot: battleship.Shot{Outcome: battleship.Hit}, Chance: 0.1, BestChance: 0.4}
	miss := ai.Verdict{Shot: battleship.Shot{Outcome: battleship.Miss}, Chance: 0.1, BestChance: 0.4}
	lucky := ai.Skill([]ai.Verdict{hit})
	unlucky := ai.Skill([]ai.Verdict{miss})
	if lucky != 0.25 || unlucky != 0.25 {
		t.Errorf("a hit has %v and a miss %v", lucky, unlucky)
	}
}
