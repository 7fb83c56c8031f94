package ai

import (
	"cmp"
	"slices"

	"arcade/battleship"
)

// Habit is something that a player does with their ships more than chance would explain,
// in words that follow "you".
type Habit string

// The habits that concern a whole fleet. The others are a taste for some part of the board.
const (
	samePlaces Habit = "put ships where they were before"
	shipsApart Habit = "keep your ships apart"
)

// trait is a kind of placement that a player may seek out or avoid.
type trait struct {
	matches         func(battleship.Placement, battleship.CellSet) bool
	sought, avoided Habit
}

var traitsOf = cachePerVariant(func(v battleship.Variant) []trait {
	region := func(left, top, right, bottom int) (cells battleship.CellSet) {
		for c := range v.Board().All() {
			if c.Column() >= left && c.Column() <= right && c.Row() >= top && c.Row() <= bottom {
				cells = cells.With(c)
			}
		}
		return cells
	}
	in := func(area battleship.CellSet, sought, avoided Habit) trait {
		return trait{func(_ battleship.Placement, cells battleship.CellSet) bool { return cells.Overlaps(area) }, sought, avoided}
	}
	last, half, third := v.Size()-1, v.Size()/2, v.Size()/3
	inland := region(1, 1, last-1, last-1)
	corners := battleship.SetOf(0, battleship.CellAt(last, 0), battleship.CellAt(0, last), battleship.CellAt(last, last))
	const top, bottom, left, right Habit = "favour the top half", "favour the bottom half", "favour the left half", "favour the right half"
	return []trait{
		{func(p battleship.Placement, _ battleship.CellSet) bool { return p.Down && p.Ship.Size() > 1 }, "lay ships down the board", "lay ships across the board"},
		in(inland, "seldom lie along an edge", "hide along the edges"),
		in(v.Board().Minus(inland), "like to touch an edge", "keep off the edges"),
		in(region(third, third, last-third, last-third), "favour the middle", "avoid the middle"),
		in(corners, "hide in the corners", "avoid the corners"),
		in(region(0, 0, last, half-1), top, bottom), in(region(0, half, last, last), bottom, top),
		in(region(0, 0, half-1, last), left, right), in(region(half, 0, last, last), right, left),
	}
})

// detectedHabit is a habit with how likely it is to be one.
type detectedHabit struct {
	Habit
	confidence float64
}

// recordHabit keeps a habit that is more likely than not.
func (h *opponentModel) recordHabit(habit Habit, seen tally, expected float64) {
	sureness := seen.habitChance(expected)
	if habit == samePlaces && sureness > 0.5 {
		sureness++ // It explains any of the others.
	}
	if sureness > 0.5 && !slices.ContainsFunc(h.detected, func(f detectedHabit) bool { return f.Habit == habit }) {
		h.detected = append(h.detected, detectedHabit{habit, sureness})
	}
}

func (h *opponentModel) habits() []Habit {
	var surest []Habit
	for _, f := range slices.SortedStableFunc(slices.Values(h.detected), func(a, b detectedHabit) int { return cmp.Compare(b.confidence, a.confidence) }) {
		surest = append(surest, f.Habit)
	}
	return surest
}
