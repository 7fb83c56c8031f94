package ai_test

import (
	"slices"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// meanShots returns what a shooter needs against the fleets that a hider places.
func meanShots(shooter, hider ai.Computer, rules battleship.Rules) float64 {
	const games = 150
	rng := newRNG(1)
	shots := 0
	for range games {
		shots += len(shooter.Solo(hider.Place(rules, rng), rules, rng))
	}
	return float64(shots) / games
}

func TestEachLevelUpToHardNeedsFewerShotsByNoMoreThanTwenty(t *testing.T) {
	t.Parallel()
	before := meanShots(ai.Computer{}, ai.Computer{}, classic)
	for _, level := range ai.Levels()[1:ai.Admiral] {
		shots := meanShots(ai.Computer{Level: level}, ai.Computer{}, classic)
		if step := before - shots; step <= 0 || step > 20 {
			t.Errorf("%s needs %.1f shots, and the level before %.1f", level, shots, before)
		}
		before = shots
	}
}

func TestKnowingAHabitSavesEightShots(t *testing.T) {
	t.Parallel()
	hard, history := ai.Computer{Level: ai.Hard}, []battleship.Fleet{battleship.RandomFleet(classic, newRNG(2))}
	for _, level := range []ai.Level{ai.Crab, ai.Parrot, ai.Octopus} {
		// Each looks first where it would hide, so it is the shooter that knows its own habit.
		rival := ai.Computer{Level: level}.WithHistory(history)
		if knowing, not := meanShots(rival, rival, classic), meanShots(hard, rival, classic); not-knowing < 8 {
			t.Errorf("%s's fleets take %.1f shots, and %.1f to someone who knows", level, not, knowing)
		}
	}
}

func TestEveryLevelPlacesALegalFleetUnderEveryRule(t *testing.T) {
	history := []battleship.Fleet{ai.Computer{Level: ai.Octopus}.Place(classic, newRNG(1))}
	for _, level := range ai.Levels() {
		for _, variant := range battleship.Variants() {
			for seed := range uint64(20) {
				rules := battleship.Rules{Variant: variant, NoTouch: seed%2 == 0}
				fleet := ai.Computer{Level: level}.WithHistory(history).Place(rules, newRNG(seed))
				if err := fleet.Check(rules); err != nil {
					t.Fatalf("%s under %s: %v", level, rules, err)
				}
			}
		}
	}
}

func TestParrotHidesAndFiresWhereItsOpponentLastHid(t *testing.T) {
	rng := newRNG(1)
	earlier, latest := battleship.RandomFleet(classic, rng), battleship.RandomFleet(classic, rng)
	parrot := ai.Computer{Level: ai.Parrot}.WithHistory([]battleship.Fleet{earlier, latest})
	if fleet := parrot.Place(classic, rng); !slices.Equal(fleet, latest) {
		t.Errorf("it placed %v, not %v", fleet, latest)
	}
	volley := parrot.Shoot(battleship.Intel{}, latest.Cells().Len(), rng)
	if battleship.SetOf(volley...) != latest.Cells() {
		t.Errorf("it fired at %v", volley)
	}
}

func TestCrabSearchesTheEdgesFirstAndFollowsAHitSideways(t *testing.T) {
	crab := ai.Computer{Level: ai.Crab}
	intel := battleship.Intel{}.With(battleship.Shot{Cell: 44, Outcome: battleship.Hit})
	volley := crab.Shoot(intel, 2+36, newRNG(1))
	if battleship.SetOf(volley[:2]...) != battleship.SetOf(43, 45) {
		t.Errorf("after a hit on E5 it fired at %v", volley[:2])
	}
	for _, c := range volley[2:] {
		if c.Column()%9 != 0 && c.Row()%9 != 0 {
			t.Errorf("it fired at %s before the edges were done", c)
		}
	}
}
