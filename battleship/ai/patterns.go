package ai

import (
	"sync"

	"arcade/battleship"
)

// destroyerSize is the size of the Destroyer, and of any other ship that is hunted as it is.
const destroyerSize = 2

// destroyerPattern returns the cells that belong to some smallest set of shots that
// the Destroyer cannot slip through. The hunt for it is the longest, and every
// shot outside such a set makes it no shorter.
//
// Its spots are the edges of a bipartite graph of cells, so by Kőnig's theorem
// those are the cells that every largest matching uses.
func (h *planner) destroyerPattern() battleship.CellSet {
	const negligible = 0.15 // Of the likeliest spot, so that habits shape the net.
	likeliest := 0.0
	for _, s := range h.placements {
		if s.Ship.Size() == destroyerSize {
			likeliest = max(likeliest, s.chance)
		}
	}
	var m matching
	for _, s := range h.placements {
		if s.Ship.Size() == destroyerSize && s.chance > negligible*likeliest {
			m.link(s.Bow, s.Bow+stride(s.Placement))
		}
	}
	for c := range m.cells.All() {
		if !m.matched.Has(c) {
			m.augment(c, &battleship.CellSet{})
		}
	}
	// What an unmatched cell reaches by alternating paths could be left out in its place.
	var reached battleship.CellSet
	for c := range m.cells.Minus(m.matched).All() {
		m.augment(c, &reached)
	}
	return m.cells.Minus(reached)
}

// diagonalPatterns holds, by a ship's size, the sets of diagonals that it cannot lie between.
var diagonalPatterns = sync.OnceValue(func() map[int][]battleship.CellSet {
	all := map[int][]battleship.CellSet{}
	for size := battleship.Cruiser.Size(); size <= battleship.Carrier.Size(); size++ {
		all[size] = make([]battleship.CellSet, 2*size)
		for c := range wholeBoard.All() {
			rising, falling := (c.Column()+c.Row())%size, size+(c.Column()+(size-1)*c.Row())%size
			all[size][rising], all[size][falling] = all[size][rising].With(c), all[size][falling].With(c)
		}
	}
	return all
})

// patterns returns the patterns worth casting for the smallest ship not yet found.
func (h *planner) patterns() []battleship.CellSet {
	const likely = 0.5
	nets := []battleship.CellSet{{}}
	for place, ship := range h.ships {
		switch {
		case h.unhitChance[place] <= likely:
		case ship.Size() == destroyerSize:
			return []battleship.CellSet{h.destroyerPattern()}
		default:
			nets = append(nets[:1], diagonalPatterns()[ship.Size()]...)
		}
	}
	return nets
}
