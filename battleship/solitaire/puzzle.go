// Package solitaire is Battleship Solitaire: a fleet whose ships never touch, to be found from the
// number of ship cells in each row and column, and a few cells that are given.
//
// Its solver takes only the steps that a person takes (steps.go). It makes a puzzle by giving cells
// until those steps find the whole fleet, so exactly one fleet fits. The same steps grade the puzzle,
// and explain a miss.
//
// The package is pure: it reads no files, clock or global randomness.
package solitaire

import (
	"fmt"

	"arcade/battleship"
)

// Known is the cells that are known to hold a ship, and those known to be water.
type Known struct {
	Ships, Water battleship.CellSet
}

// With returns all that either knows.
func (k Known) With(more Known) Known {
	return Known{Ships: k.Ships.Union(more.Ships), Water: k.Water.Union(more.Water)}
}

func (k Known) cells() battleship.CellSet { return k.Ships.Union(k.Water) }

// Line is a row or a column.
type Line struct {
	// Name is such as "row 4" or "column C".
	Name  string
	Cells battleship.CellSet
	// Count is how many of its cells hold a ship.
	Count int
}

// Puzzle is the clues to a fleet. It does not hold the answer.
type Puzzle struct {
	Variant battleship.Variant
	// Lines holds the rows from the top, and then the columns from the left.
	Lines []Line
	Given Known
}

// New returns the puzzle of a fleet, with some cells given.
func New(variant battleship.Variant, fleet battleship.Fleet, given battleship.CellSet) *Puzzle {
	size, ships := variant.Size(), fleet.Cells()
	p := &Puzzle{Variant: variant, Lines: make([]Line, 2*size)}
	for i := range size {
		row, column := &p.Lines[i], &p.Lines[size+i]
		for j := range size {
			row.Cells = row.Cells.With(battleship.CellAt(j, i))
			column.Cells = column.Cells.With(battleship.CellAt(i, j))
		}
		row.Name, row.Count = fmt.Sprint("row ", i+1), row.Cells.Intersect(ships).Len()
		column.Name, column.Count = fmt.Sprintf("column %c", 'A'+i), column.Cells.Intersect(ships).Len()
	}
	p.Given = Known{Ships: given.Intersect(ships), Water: given.Intersect(variant.Board()).Minus(ships)}
	return p
}

// Rows returns the rows, from the top.
func (p *Puzzle) Rows() []Line { return p.Lines[:len(p.Lines)/2] }

// Columns returns the columns, from the left.
func (p *Puzzle) Columns() []Line { return p.Lines[len(p.Lines)/2:] }

// open returns the cells of which nothing is known.
func (p *Puzzle) open(known Known) battleship.CellSet { return p.Variant.Board().Minus(known.cells()) }
