package ai

import "arcade/battleship"

// tolerance is the most by which rounding may make two sums of the same numbers differ.
const tolerance = 1e-9

// grid holds a number for each cell, such as a score or the chance of a hit.
type grid [battleship.CellCount]float64

// add adds an amount to each cell that a placement covers.
func (g *grid) add(p battleship.Placement, amount float64) {
	c, step := p.Bow, stride(p)
	for range p.Ship.Size() {
		g[c] += amount
		c += step
	}
}

// maxCells returns the cells of a set that tie for the highest number, allowing for rounding.
func (g *grid) maxCells(among battleship.CellSet) battleship.CellSet {
	var best battleship.CellSet
	highest := -1.0
	for c := range among.All() {
		switch {
		case g[c] > highest*(1+tolerance):
			best = battleship.SetOf(c)
			highest = g[c]
		case g[c] >= highest*(1-tolerance):
			best = best.With(c)
		}
	}
	return best
}

// accumulate turns the grid into a summed-area table: each cell gets the sum of the rectangle from
// A1 to that cell.
func (g *grid) accumulate() {
	for c := range g {
		if c%battleship.BoardSize > 0 {
			g[c] += g[c-1]
		}
	}
	for c := battleship.BoardSize; c < len(g); c++ {
		g[c] += g[c-battleship.BoardSize]
	}
}

// rectangleSum returns the sum of a rectangle, edges included. The grid must have been accumulated.
func (g *grid) rectangleSum(left, top, right, bottom int) float64 {
	upTo := func(column, row int) float64 {
		if column < 0 || row < 0 {
			return 0
		}
		return g[row*battleship.BoardSize+column]
	}
	return upTo(right, bottom) - upTo(left-1, bottom) - upTo(right, top-1) + upTo(left-1, top-1)
}
