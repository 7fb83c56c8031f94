package solitaire

import (
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
)

// Grade is how hard a step is to see.
type Grade uint8

// The grades, the easiest first.
const (
	// Counting goes by the counts, and by the corners of ships.
	Counting Grade = iota
	// Fitting looks at where a ship can still lie.
	Fitting
	// Supposing tries one cell, and counts on until that fails.
	Supposing
)

// Step is one deduction.
type Step struct {
	Grade Grade
	// Found is what the step proves, and Lit the cells that its reason speaks of. If those differ for each
	// cell that it proves, only [Puzzle.Explain] fills Lit in.
	Found Known
	Lit   battleship.CellSet
	// Reason is one sentence.
	Reason string
}

// search collects the steps of one grade that can be taken from a position.
type search struct {
	*Puzzle
	known Known
	grade Grade
	steps []Step
	// failure, if it is not "", says why no fleet fits the position. It follows "If D5 held a ship, then".
	failure string
}

// add keeps a step, if it proves anything new.
func (s *search) add(found Known, lit battleship.CellSet, format string, args ...any) {
	open := s.open(s.known)
	found = Known{Ships: found.Ships.Intersect(open), Water: found.Water.Intersect(open)}
	if found != (Known{}) {
		reason := fmt.Sprintf(format, args...)
		reason = strings.ToUpper(reason[:1]) + reason[1:]
		s.steps = append(s.steps, Step{Grade: s.grade, Found: found, Lit: lit, Reason: reason})
	}
}

func (p *Puzzle) search(known Known, grade Grade) search {
	known.Ships = known.Ships.Intersect(p.Variant.Board())
	s := search{Puzzle: p, known: known, grade: grade}
	switch grade {
	case Counting:
		s.count()
	case Fitting:
		s.fit()
	default:
		s.suppose()
	}
	return s
}

// Steps returns the steps that can be taken from a position, all of the easiest grade that has any. It
// returns none if they would be harder than a limit. It panics if the puzzle lacks any of its lines.
func (p *Puzzle) Steps(known Known, limit Grade) []Step {
	for grade := Counting; grade <= min(limit, Supposing); grade++ {
		if steps := p.search(known, grade).steps; steps != nil {
			return steps
		}
	}
	return nil
}

// Solve takes every step up to a limit. It returns what is then known, and the hardest grade needed.
// It panics if [Puzzle.Steps] would.
func (p *Puzzle) Solve(known Known, limit Grade) (_ Known, hardest Grade) {
	for steps := p.Steps(known, limit); steps != nil; steps = p.Steps(known, limit) {
		hardest = max(hardest, steps[0].Grade)
		known = known.With(foundBy(steps))
	}
	return known, hardest
}

func foundBy(steps []Step) (found Known) {
	for _, step := range steps {
		found = found.With(step.Found)
	}
	return found
}

// Explain returns the step that proves a cell to be water, and all that is known just before it. That
// is more than was given if other steps must come first. It reports false if there is no such step.
// It panics if [Puzzle.Steps] would.
func (p *Puzzle) Explain(known Known, water battleship.Cell) (_ Step, before Known, found bool) {
	for steps := p.Steps(known, Supposing); steps != nil; steps = p.Steps(known, Supposing) {
		// A ship that does not fit says more than a long run of counting that ends at the same cell.
		for _, step := range slices.Concat(steps, p.search(known, Fitting).steps) {
			if !step.Found.Water.Has(water) {
				continue
			}
			if step.Lit.Empty() {
				step.Lit = p.Rows()[water.Row()].Cells.Union(p.Columns()[water.Column()].Cells)
			}
			return step, known, true
		}
		known = known.With(foundBy(steps))
	}
	return Step{}, known, false
}

// count finds the steps of the grade Counting.
func (s *search) count() {
	for _, line := range s.Lines {
		ships := line.Cells.Intersect(s.known.Ships).Len()
		room := line.Cells.Minus(s.known.Water).Len()
		switch {
		case ships > line.Count:
			s.failure = fmt.Sprintf("%s would have more than its %d", line.Name, line.Count)
		case room < line.Count:
			s.failure = fmt.Sprintf("%s would have no room for its %d", line.Name, line.Count)
		case line.Count == 0:
			s.add(Known{Water: line.Cells}, line.Cells, "%s has no ship.", line.Name)
		case ships == line.Count:
			s.add(Known{Water: line.Cells}, line.Cells, "%s already has its %d.", line.Name, line.Count)
		case room == line.Count:
			s.add(Known{Ships: line.Cells}, line.Cells, "%s needs every cell that it has left.", line.Name)
		}
	}
	for c := range s.known.Ships.All() {
		if cornersOf()[c].Overlaps(s.known.Ships) {
			s.failure = "two ships would touch"
		}
		s.add(Known{Water: cornersOf()[c]}, cornersOf()[c].With(c), "A ship there would touch the one at %s.", c)
	}
}

// suppose finds the steps of the grade Supposing.
func (s *search) suppose() {
	for c := range s.open(s.known).All() {
		cell := battleship.SetOf(c)
		if failure, lit := s.follow(Known{Ships: cell}); failure != "" {
			s.add(Known{Water: cell}, lit, "If %s held a ship, then %s.", c, failure)
		} else if failure, lit := s.follow(Known{Water: cell}); failure != "" {
			s.add(Known{Ships: cell}, lit, "If %s were water, then %s.", c, failure)
		}
	}
}

// maxRounds is how far a person is expected to follow a supposition: so many rounds of counting.
const maxRounds = 3

// follow counts on from a supposition. It returns why that fails, or "", and the cells where it put a ship.
func (s *search) follow(supposed Known) (failure string, ships battleship.CellSet) {
	known := s.known.With(supposed)
	counted := s.search(known, Counting)
	for round := 0; round < maxRounds && counted.failure == "" && counted.steps != nil; round++ {
		found := foundBy(counted.steps)
		found.Water = found.Water.Minus(found.Ships) // If two steps disagree, the next round finds the fault.
		known = known.With(found)
		counted = s.search(known, Counting)
	}
	if counted.failure == "" {
		counted = s.search(known, Fitting)
	}
	return counted.failure, known.Ships.Minus(s.known.Ships)
}
