package ai

import (
	"arcade/battleship"
)

// tolerance is the most by which two sums of the same figures may differ.
const tolerance = 1e-9

// grid is a figure for each cell, higher where a shot is better.
type grid [battleship.CellCount]float64

func (h *grid) add(p battleship.Placement, amount float64) {
	for c, step, left := p.Bow, stride(p), p.Ship.Size(); left > 0; c, left = c+step, left-1 {
		h[c] += amount
	}
}

// maxCells returns the cells of a set that tie for the highest figure.
func (h *grid) maxCells(among battleship.CellSet) battleship.CellSet {
	var peaks battleship.CellSet
	highest := -1.0
	for c := range among.All() {
		switch {
		case h[c] > highest*(1+tolerance):
			peaks, highest = battleship.SetOf(c), h[c]
		case h[c] >= highest*(1-tolerance):
			peaks = peaks.With(c)
		}
	}
	return peaks
}

// accumulate gives each cell the sum of the rectangle from A1 to it.
func (h *grid) accumulate() {
	for c := range h {
		if c%battleship.BoardSize > 0 {
			h[c] += h[c-1]
		}
	}
	for c := battleship.BoardSize; c < len(h); c++ {
		h[c] += h[c-battleship.BoardSize]
	}
}

// rectangleSum returns the sum of a rectangle, once the heat is accumulated.
func (h *grid) rectangleSum(left, top, right, bottom int) float64 {
	upTo := func(column, row int) float64 {
		if column < 0 || row < 0 {
			return 0
		}
		return h[row*battleship.BoardSize+column]
	}
	return upTo(right, bottom) - upTo(left-1, bottom) - upTo(right, top-1) + upTo(left-1, top-1)
}
