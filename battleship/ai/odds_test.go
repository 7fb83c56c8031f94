package ai_test

import (
	"math"
	"testing"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// bruteForceOdds returns the odds by counting every fleet that gives the same answers to the shots. It
// shares nothing with the code under test but the rules of the game.
func bruteForceOdds(rules battleship.Rules, shots []battleship.Shot) (odds ai.Odds) {
	var misses, tried battleship.CellSet
	var sunk [battleship.AllShips]bool
	for _, shot := range shots {
		tried = tried.With(shot.Cell)
		if shot.Outcome == battleship.Miss {
			misses = misses.With(shot.Cell)
		}
		if shot.Outcome == battleship.Sunk {
			sunk[shot.Ship] = true
		}
	}
	var choices [battleship.AllShips][]battleship.Placement
	for _, ship := range rules.Variant.Ships() {
		for p, cells := range battleship.NewIntel(rules).Placements(ship) {
			allTried := cells.Minus(tried).Empty()
			if !cells.Overlaps(misses) && allTried == sunk[ship] {
				choices[ship] = append(choices[ship], p)
			}
		}
	}
	hits := tried.Minus(misses)
	var fleets float64
	var extend func(battleship.Fleet)
	extend = func(fleet battleship.Fleet) {
		if ship, missing := rules.Variant.Missing(fleet); missing {
			for _, p := range choices[ship] {
				if longer, err := fleet.With(p, rules); err == nil {
					extend(longer)
				}
			}
		} else if hits.Minus(fleet.Cells()).Empty() && givesSameAnswers(rules, fleet, shots) {
			fleets++
			for c := range fleet.Cells().Minus(tried).All() {
				odds[c]++
			}
		}
	}
	extend(nil)
	for c := range odds {
		odds[c] /= fleets
	}
	return odds
}

func givesSameAnswers(rules battleship.Rules, fleet battleship.Fleet, shots []battleship.Shot) bool {
	intel := battleship.NewIntel(rules)
	for _, shot := range shots {
		if fleet.Answer(shot.Cell, intel) != shot {
			return false
		}
		intel = intel.With(shot)
	}
	return true
}

func intelAfter(rules battleship.Rules, shots []battleship.Shot) battleship.Intel {
	intel := battleship.NewIntel(rules)
	for _, shot := range shots {
		intel = intel.With(shot)
	}
	return intel
}

func TestOddsAgreeWithBruteForceOnLatePositions(t *testing.T) {
	for seed := range uint64(32) {
		rng := newRNG(seed)
		rules := battleship.Rules{NoTouch: seed%4 == 3}
		if seed >= 24 {
			rules.Variant = battleship.Quick
		}
		// Easy leaves damaged ships everywhere; Hard leaves one or two to find.
		level, fromEnd := ai.Hard, 4
		if seed%2 == 0 {
			level, fromEnd = ai.Easy, 18
		}
		shots := ai.Computer{Level: level}.Solo(battleship.RandomFleet(rules, rng), rules, rng)
		shots = shots[:len(shots)-fromEnd]
		got := ai.OddsFor(intelAfter(rules, shots))
		want := bruteForceOdds(rules, shots)
		for c := range battleship.Cell(battleship.CellCount) {
			if math.Abs(got[c]-want[c]) > 1e-9 {
				t.Fatalf("seed %d: the chance at %s is %.4f, want %.4f", seed, c, got[c], want[c])
			}
		}
	}
}

func TestEarlyOddsAreCloseToThoseOfRandomFleets(t *testing.T) {
	const wanted = 40_000
	for _, shots := range [][]battleship.Shot{nil, {{Cell: 44}, {Cell: 55}, {Cell: 33, Outcome: battleship.Hit}}} {
		var seen ai.Odds
		rng := newRNG(1)
		for fleets := 0; fleets < wanted; {
			if fleet := battleship.RandomFleet(classic, rng); givesSameAnswers(classic, fleet, shots) {
				fleets++
				for c := range fleet.Cells().All() {
					seen[c] += 1.0 / wanted
				}
			}
		}
		intel := intelAfter(classic, shots)
		odds := ai.OddsFor(intel)
		for c := range intel.Untried().All() {
			if math.Abs(odds[c]-seen[c]) > 0.01 {
				t.Errorf("after %v the chance at %s is %.3f, but %.3f of fleets are there",
					shots, c, odds[c], seen[c])
			}
		}
	}
}
