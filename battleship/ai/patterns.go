package ai

import (
	"sync"

	"arcade/battleship"
)

// destroyerSize is the size of the Destroyer. Any other ship of this size is searched for in the
// same way.
const destroyerSize = 2

// patterns returns the search patterns worth trying for the smallest ship that has probably not been
// hit. A search pattern is a set of cells that the ship cannot avoid, like the black squares of a
// chessboard for a ship of two cells.
//
// The Destroyer has one pattern. For a larger ship the result is an empty pattern, which favours no
// cell, and then each pattern of diagonals.
func (pl *planner) patterns() []battleship.CellSet {
	const likely = 0.5
	var diagonals []battleship.CellSet
	for i, ship := range pl.ships { // The ships come largest first, so the smallest decides.
		if pl.unhitChance[i] <= likely {
			continue
		}
		if ship.Size() == destroyerSize {
			return []battleship.CellSet{pl.destroyerPattern()}
		}
		diagonals = diagonalPatterns()[ship.Size()]
	}
	var empty battleship.CellSet
	return append([]battleship.CellSet{empty}, diagonals...)
}

// diagonalPatterns holds the search patterns for each size of ship from 3 up. A pattern for size n
// is every nth diagonal, so there are n patterns of rising diagonals and then n of falling ones.
var diagonalPatterns = sync.OnceValue(func() map[int][]battleship.CellSet {
	bySize := map[int][]battleship.CellSet{}
	for size := battleship.Cruiser.Size(); size <= battleship.Carrier.Size(); size++ {
		patterns := make([]battleship.CellSet, 2*size)
		for c := range wholeBoard.All() {
			rising := (c.Column() + c.Row()) % size
			// Modulo size, this sum is the column minus the row, but is never negative.
			falling := (c.Column() + (size-1)*c.Row()) % size
			patterns[rising] = patterns[rising].With(c)
			patterns[size+falling] = patterns[size+falling].With(c)
		}
		bySize[size] = patterns
	}
	return bySize
})

// destroyerPattern returns the cells that belong to some smallest set of shots that is sure to hit
// the Destroyer. The search for the Destroyer is the longest, and a shot outside every such set
// makes it no shorter.
//
// The Destroyer's placements are the edges of a bipartite graph of cells, and such a set of shots
// is a minimum vertex cover. By Kőnig's theorem, the cells wanted are those that every maximum
// matching uses.
func (pl *planner) destroyerPattern() battleship.CellSet {
	// A placement with no more than this share of the likeliest placement's chance is left out, so
	// that the opponent's habits shape the pattern.
	const negligibleShare = 0.15
	maxChance := 0.0
	for _, p := range pl.placements {
		if p.Ship.Size() == destroyerSize {
			maxChance = max(maxChance, p.chance)
		}
	}
	var m matching
	for _, p := range pl.placements {
		if p.Ship.Size() == destroyerSize && p.chance > negligibleShare*maxChance {
			m.addEdge(p.Bow, p.Bow+stride(p.Placement))
		}
	}
	return m.alwaysMatched()
}
