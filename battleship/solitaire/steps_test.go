package solitaire_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"arcade/battleship"
	"arcade/battleship/solitaire"
)

func TestEveryStepHoldsInEveryFleetThatFits(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 0))
	var stepsByGrade [3]int
	for n := range 200 {
		variant := []battleship.Variant{battleship.Quick, battleship.Classic}[n%2]
		fleet := battleship.RandomFleet(battleship.Rules{Variant: variant, NoTouch: true}, rng)
		p := solitaire.New(variant, fleet, battleship.SetOf(battleship.Cell(rng.IntN(100)), fleet[n%4].Bow))
		fits := fleetsThatFit(p, p.Given)
		known := p.Given
		for steps := p.Steps(known, solitaire.Supposing); steps != nil; steps = p.Steps(known, solitaire.Supposing) {
			for _, step := range steps {
				stepsByGrade[step.Grade]++
				for ships := range fits {
					if ships.Overlaps(step.Found.Water) || !step.Found.Ships.Minus(ships).Empty() {
						t.Fatalf("%v: %q is not so of %v", fleet, step.Reason, slices.Collect(ships.All()))
					}
				}
				known = known.With(step.Found)
			}
		}
	}
	if slices.Contains(stepsByGrade[:], 0) {
		t.Errorf("the steps by grade were %v", stepsByGrade)
	}
}

func TestEveryMissHasAStepThatAvoidsIt(t *testing.T) {
	t.Parallel()
	rng := rand.New(rand.NewPCG(1, 0))
	for n := range 14 {
		p, fleet := solitaire.Daily(firstDay.AddDate(0, 0, n))
		known := p.Given
		for _, i := range rng.Perm(battleship.CellCount)[:30] {
			c := battleship.Cell(i)
			if !p.Variant.Board().Has(c) || known.Water.Has(c) {
				continue
			}
			step, before, found := p.Explain(known, c)
			isWater := !fleet.Cells().Has(c)
			explains := step.Found.Water.Has(c) && !step.Lit.Empty() && before.With(known) == before
			if found != isWater || found != explains {
				t.Fatalf("day %d, %s: %t, %+v", n, c, found, step)
			}
			known = known.With(solitaire.New(p.Variant, fleet, battleship.SetOf(c)).Given)
		}
	}
}

// small is this sea:
//
//	  A B C D E F G
//	1 # # . . . . . 2
//	2 . . . . . # . 1
//	3 . # . . . # . 2
//	4 . # . . . # . 2
//	5 . . . . . . . 0
//	6 . . . . . . . 0
//	7 . # # # # . . 4
//	  1 4 1 1 1 3 0
func small(t *testing.T, given string) *solitaire.Puzzle {
	t.Helper()
	fleet := battleship.Fleet{
		{Ship: battleship.Battleship, Bow: battleship.CellAt(1, 6)},
		{Ship: battleship.Cruiser, Bow: battleship.CellAt(5, 1), Down: true},
		{Ship: battleship.Destroyer},
		{Ship: battleship.Frigate, Bow: battleship.CellAt(1, 2), Down: true},
	}
	return solitaire.New(battleship.Quick, fleet, cells(t, given))
}

func TestAPuzzleCountsItsRowsAndThenItsColumns(t *testing.T) {
	p := small(t, "A1 C1 J10")
	var counts []int
	for _, line := range slices.Concat(p.Rows(), p.Columns()) {
		counts = append(counts, line.Count)
	}
	if !slices.Equal(counts, []int{2, 1, 2, 2, 0, 0, 4, 1, 4, 1, 1, 1, 3, 0}) {
		t.Errorf("the counts are %v", counts)
	}
	if p.Given != (solitaire.Known{Ships: cells(t, "A1"), Water: cells(t, "C1")}) {
		t.Errorf("it gives %v", p.Given)
	}
}

func TestAStepIsGivenInOneSentence(t *testing.T) {
	for _, c := range []struct{ given, miss, reason, lit string }{
		{"", "A5", "Row 5 has no ship.", "A5 B5 C5 D5 E5 F5 G5"},
		{"A1", "A4", "Column A already has its 1.", "A1 A2 A3 A4 A5 A6 A7"},
		{"", "G4", "Column G has no ship.", "G1 G2 G3 G4 G5 G6 G7"},
		{"F3", "E2", "A ship there would touch the one at F3.", "F3 E2 G2 E4 G4"},
		{"A1 B1", "D1", "Row 1 already has its 2.", "A1 B1 C1 D1 E1 F1 G1"},
	} {
		p := small(t, c.given)
		step, before, _ := p.Explain(p.Given, cells(t, c.miss).First())
		if step.Reason != c.reason || step.Lit != cells(t, c.lit) || before != p.Given {
			t.Errorf("%s with %q given: %q, lighting %v", c.miss, c.given, step.Reason, slices.Collect(step.Lit.All()))
		}
	}
}

func TestEachKindOfReasonIsUsed(t *testing.T) {
	t.Parallel()
	var reasons strings.Builder
	for n := range 35 {
		p, _ := solitaire.Daily(firstDay.AddDate(0, 0, n))
		known := p.Given
		for steps := p.Steps(known, solitaire.Supposing); steps != nil; steps = p.Steps(known, solitaire.Supposing) {
			for _, step := range steps {
				reasons.WriteString(step.Reason)
			}
			known = known.With(steps[0].Found)
		}
	}
	for _, words := range []string{
		"needs every cell that it has left.", "Wherever the ship of 5 goes, it covers that cell.",
		"lies, it touches that cell.", "has nowhere else to go", "No ship that is left fits there",
		"held a ship, then", "were water, then", "would have more than its", "would have no room for its",
		"two ships would touch.", "would have nowhere to go.", "too many.", "no ship that is left would fit at",
	} {
		if !strings.Contains(reasons.String(), words) {
			t.Errorf("no reason says %q", words)
		}
	}
}

func TestNoStepIsHarderThanTheLimit(t *testing.T) {
	p, fleet := solitaire.Daily(firstDay.AddDate(0, 0, 1))
	for limit := solitaire.Counting; limit <= solitaire.Supposing; limit++ {
		known, hardest := p.Solve(p.Given, limit)
		if hardest > limit || (known.Ships == fleet.Cells()) != (limit == solitaire.Supposing) {
			t.Errorf("up to grade %d, a Friday reaches grade %d and %d ship cells", limit, hardest, known.Ships.Len())
		}
	}
}
