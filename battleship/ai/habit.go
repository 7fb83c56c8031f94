package ai

import (
	"slices"

	"arcade/battleship"
)

// Habit is something that a player does with their ships more than chance would explain. It is a
// phrase that follows "you", such as "hide in the corners".
type Habit string

// These habits concern a whole fleet. Each of the others is a liking for, or an avoidance of, a trait.
const (
	samePlaces Habit = "put ships where they were before"
	shipsApart Habit = "keep your ships apart"
)

// placementFilter reports whether a placement, which covers the given cells, is of some kind.
type placementFilter func(p battleship.Placement, cells battleship.CellSet) bool

// trait is a property of a placement that a player may seek out or avoid, such as touching an edge.
type trait struct {
	matches placementFilter
	// sought is the habit of a player who seeks the trait out, and avoided of one who avoids it.
	sought, avoided Habit
}

// traitsOf returns the traits that Admiral looks for on a variant's board, in the order in which it
// learns them.
var traitsOf = cachePerVariant(func(v battleship.Variant) []trait {
	last := v.Size() - 1
	half := v.Size() / 2
	third := v.Size() / 3

	interior := interiorOf(v)
	edges := v.Board().Minus(interior)
	middle := rectangle(third, third, last-third, last-third)
	corners := battleship.SetOf(
		battleship.CellAt(0, 0), battleship.CellAt(last, 0),
		battleship.CellAt(0, last), battleship.CellAt(last, last),
	)
	topHalf := rectangle(0, 0, last, half-1)
	bottomHalf := rectangle(0, half, last, last)
	leftHalf := rectangle(0, 0, half-1, last)
	rightHalf := rectangle(half, 0, last, last)

	const (
		favourTop    Habit = "favour the top half"
		favourBottom Habit = "favour the bottom half"
		favourLeft   Habit = "favour the left half"
		favourRight  Habit = "favour the right half"
	)
	return []trait{
		{matches: liesDown, sought: "lay ships down the board", avoided: "lay ships across the board"},
		{matches: overlaps(interior), sought: "seldom lie along an edge", avoided: "hide along the edges"},
		{matches: overlaps(edges), sought: "like to touch an edge", avoided: "keep off the edges"},
		{matches: overlaps(middle), sought: "favour the middle", avoided: "avoid the middle"},
		{matches: overlaps(corners), sought: "hide in the corners", avoided: "avoid the corners"},
		{matches: overlaps(topHalf), sought: favourTop, avoided: favourBottom},
		{matches: overlaps(bottomHalf), sought: favourBottom, avoided: favourTop},
		{matches: overlaps(leftHalf), sought: favourLeft, avoided: favourRight},
		{matches: overlaps(rightHalf), sought: favourRight, avoided: favourLeft},
	}
})

// liesDown is the filter for ships that lie along a column. A ship of one cell has no direction.
func liesDown(p battleship.Placement, _ battleship.CellSet) bool { return p.Down && p.Ship.Size() > 1 }

// overlaps returns the filter for ships that have a cell in an area.
func overlaps(area battleship.CellSet) placementFilter {
	return func(_ battleship.Placement, cells battleship.CellSet) bool { return cells.Overlaps(area) }
}

// rectangle returns the cells from one column and row to another, both included.
func rectangle(left, top, right, bottom int) battleship.CellSet {
	var cells battleship.CellSet
	for row := top; row <= bottom; row++ {
		for column := left; column <= right; column++ {
			cells = cells.With(battleship.CellAt(column, row))
		}
	}
	return cells
}

// detectedHabit is a habit that the opponent more likely has than not.
type detectedHabit struct {
	habit Habit
	// confidence ranks the habits. It is the chance that the habit is real, plus 1 for samePlaces.
	confidence float64
}

// recordHabit adds a habit to those detected, if the tally makes it more likely than not and it is
// not there already. The expected rate is the rate at which mere chance would add to the tally.
func (m *opponentModel) recordHabit(habit Habit, seen tally, expected float64) {
	confidence := seen.habitChance(expected)
	known := slices.ContainsFunc(m.detected, func(d detectedHabit) bool { return d.habit == habit })
	if confidence > 0.5 && !known {
		if habit == samePlaces {
			confidence++ // Reusing places would explain any other habit, so it ranks first.
		}
		m.detected = append(m.detected, detectedHabit{habit: habit, confidence: confidence})
	}
}
