package solitaire_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/battleship"
	"arcade/battleship/solitaire"
)

// Friends compare results by date, so this file is never written again.
func TestAYearOfPuzzlesNeverChanges(t *testing.T) {
	t.Parallel()
	pinned, err := os.ReadFile("testdata/2027.txt")
	if err != nil {
		t.Fatal(err)
	}
	day := firstDay.AddDate(1, 0, 0)
	for want := range strings.Lines(string(pinned)) {
		if got := describe(day); got != strings.TrimSpace(want) {
			t.Fatalf("got %s\nwant %s", got, want)
		}
		day = day.AddDate(0, 0, 1)
	}
	if day.Year() != 2028 {
		t.Errorf("the file ends before %v", day)
	}
}

func describe(day time.Time) string {
	p, fleet := solitaire.Daily(day)
	given := p.Given.Ships.Union(p.Given.Water)
	return fmt.Sprintf("%s %v %v",
		day.Format(time.DateOnly), slices.Collect(given.All()), slices.Collect(fleet.Cells().All()))
}

func TestExactlyOneFleetFitsAndItsGradeIsTheHardestStepNeeded(t *testing.T) {
	t.Parallel()
	for n := range 28 {
		day := firstDay.AddDate(0, 0, n)
		p, fleet := solitaire.Daily(day)
		if fits := fleetsThatFit(p, p.Given); len(fits) != 1 || !fits[fleet.Cells()] {
			t.Fatalf("%d fleets fit %s", len(fits), describe(day))
		}
		grade := solitaire.DifficultyOn(day.Weekday()).Grade
		if known, hardest := p.Solve(p.Given, solitaire.Supposing); hardest != grade || known.Ships != fleet.Cells() {
			t.Errorf("%s needs grade %d, not %d", describe(day), hardest, grade)
		}
		ships, water := p.Given.Ships.Len(), p.Given.Water.Len()
		if ships == 0 || water == 0 || ships+water > 6 {
			t.Errorf("%s gives %d and %d cells", describe(day), ships, water)
		}
	}
}

func TestTheWeekClimbs(t *testing.T) {
	var fleets []battleship.Variant
	var before solitaire.Difficulty
	for day := range 7 {
		today := solitaire.DifficultyOn(time.Weekday((day + 1) % 7))
		if day > 0 && today.Variant == before.Variant && today.Grade <= before.Grade {
			t.Errorf("day %d is %v, after %v", day, today, before)
		}
		fleets, before = append(fleets, today.Variant), today
	}
	if got := fmt.Sprintf("%v", fleets); got != "[quick quick classic classic classic russian russian]" {
		t.Errorf("the fleets are %s", got)
	}
}
