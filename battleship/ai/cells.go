package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// rounding is the most by which two sums of the same figures may differ.
const rounding = 1e-9

var (
	wholeBoard = battleship.Intel{}.Untried()
	sideSteps  = [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}
)

// anyOf draws a cell uniformly from a set that is not empty.
func anyOf(cells battleship.CellSet, rng *rand.Rand) battleship.Cell {
	skip := rng.IntN(cells.Len())
	for c := range cells.All() {
		skip--
		if skip < 0 {
			return c
		}
	}
	return 0
}

// beside returns the cells of a set, and all that share a side with one of them.
func beside(cells battleship.CellSet) battleship.CellSet {
	all := cells
	for c := range cells.All() {
		for _, step := range sideSteps {
			all = all.With(c.Shift(step[0], step[1]))
		}
	}
	return all
}

// stride returns how far apart the numbers of a ship's cells are.
func stride(p battleship.Placement) battleship.Cell {
	if p.Down {
		return battleship.BoardSize
	}
	return 1
}

// heat is a figure for each cell, higher where a shot is better.
type heat [battleship.CellCount]float64

func (h *heat) add(p battleship.Placement, amount float64) {
	for c, step, left := p.Bow, stride(p), p.Ship.Size(); left > 0; c, left = c+step, left-1 {
		h[c] += amount
	}
}

// peaks returns the cells of a set that tie for the highest figure.
func (h *heat) peaks(among battleship.CellSet) battleship.CellSet {
	var peaks battleship.CellSet
	highest := -1.0
	for c := range among.All() {
		switch {
		case h[c] > highest*(1+rounding):
			peaks, highest = battleship.SetOf(c), h[c]
		case h[c] >= highest*(1-rounding):
			peaks = peaks.With(c)
		}
	}
	return peaks
}
