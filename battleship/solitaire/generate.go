package solitaire

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"
	"time"

	"arcade/battleship"
)

// maxGiven is the most cells that a puzzle gives.
const maxGiven = 6

// Difficulty is a fleet, and the hardest step that finding it takes.
type Difficulty struct {
	Variant battleship.Variant
	Grade   Grade
}

var week = [...]Difficulty{
	time.Monday:    {battleship.Quick, Counting},
	time.Tuesday:   {battleship.Quick, Fitting},
	time.Wednesday: {battleship.Classic, Counting},
	time.Thursday:  {battleship.Classic, Fitting},
	time.Friday:    {battleship.Classic, Supposing},
	time.Saturday:  {battleship.Russian, Fitting},
	time.Sunday:    {battleship.Russian, Supposing},
}

// DifficultyOn returns the difficulty of a day of the week, which climbs from Monday to Sunday. It panics
// if there is no such day.
func DifficultyOn(day time.Weekday) Difficulty { return week[day] }

// Daily returns the puzzle of a date, and its answer. That must never change: ChaCha8 is specified, so it
// is the same on every machine, and a test pins a year of them.
func Daily(date time.Time) (*Puzzle, battleship.Fleet) {
	seed := sha256.Sum256([]byte("solitaire " + date.Format(time.DateOnly)))
	return Generate(date.Weekday(), rand.New(rand.NewChaCha8(seed)))
}

// Generate returns a new puzzle as hard as a day of the week's, and its answer. It panics if there is no
// such day.
func Generate(day time.Weekday, rng *rand.Rand) (*Puzzle, battleship.Fleet) {
	want := DifficultyOn(day)
	for {
		fleet := battleship.RandomFleet(battleship.Rules{Variant: want.Variant, NoTouch: true}, rng)
		given := cellsToGive(want.Variant, fleet, min(want.Grade, Fitting), rng)
		if want.Grade == Supposing { // The last cell is withheld, so that suppositions must stand in for it.
			given = given[:max(len(given)-1, 0)]
		}
		p := New(want.Variant, fleet, battleship.SetOf(given...))
		if len(given) > maxGiven || p.Given.Ships.Empty() || p.Given.Water.Empty() {
			continue
		}
		if known, hardest := p.Solve(p.Given, want.Grade); hardest == want.Grade && p.open(known).Empty() {
			return p, fleet
		}
	}
}

// cellsToGive returns cells that let steps up to a grade find a fleet. Each is chosen when the steps are
// stuck, and one in three is water.
func cellsToGive(variant battleship.Variant, fleet battleship.Fleet, grade Grade, rng *rand.Rand) []battleship.Cell {
	p := New(variant, fleet, battleship.CellSet{})
	var given []battleship.Cell
	for known, _ := p.Solve(Known{}, Counting); !p.open(known).Empty(); known, _ = p.Solve(known, grade) {
		// Counting fills a line that has only ships or only water open, so there is some of each.
		choices := p.open(known).Intersect(fleet.Cells())
		if len(given)%3 == 1 {
			choices = p.open(known).Minus(choices)
		}
		given = append(given, slices.Collect(choices.All())[rng.IntN(choices.Len())])
		known = known.With(New(variant, fleet, battleship.SetOf(given...)).Given)
	}
	for i := range slices.Backward(given) { // A later cell may have made an earlier one needless.
		others := slices.Delete(slices.Clone(given), i, i+1)
		p = New(variant, fleet, battleship.SetOf(others...))
		if known, _ := p.Solve(p.Given, grade); p.open(known).Empty() {
			given = others
		}
	}
	return given
}
