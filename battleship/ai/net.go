package ai

import "arcade/battleship"

// smallest is the size of the Destroyer, and of any other ship that is hunted as it is.
const smallest = 2

// destroyerNet returns the cells that belong to some smallest set of shots that
// the Destroyer cannot slip through. The hunt for it is the longest, and every
// shot outside such a set makes it no shorter.
//
// Its spots are the edges of a bipartite graph of cells, so by Kőnig's theorem
// those are the cells that every largest matching uses.
func (h *hunt) destroyerNet() battleship.CellSet {
	const negligible = 0.15 // Of the likeliest spot, so that habits shape the net.
	likeliest := 0.0
	for _, s := range h.spots {
		if s.Ship.Size() == smallest {
			likeliest = max(likeliest, s.chance)
		}
	}
	var m matching
	for _, s := range h.spots {
		if s.Ship.Size() == smallest && s.chance > negligible*likeliest {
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

// matching pairs cells with their neighbours.
type matching struct {
	neighbours     [battleship.CellCount]battleship.CellSet
	partner        [battleship.CellCount]battleship.Cell
	cells, matched battleship.CellSet
}

func (m *matching) link(a, b battleship.Cell) {
	m.neighbours[a], m.neighbours[b] = m.neighbours[a].With(b), m.neighbours[b].With(a)
	m.cells = m.cells.With(a).With(b)
}

// augment finds a cell a new partner, moving others along if it must.
func (m *matching) augment(c battleship.Cell, reached *battleship.CellSet) bool {
	*reached = reached.With(c)
	candidates := m.neighbours[c]
	if free := candidates.Minus(m.matched); !free.Empty() {
		candidates = free
	}
	for next := range candidates.All() {
		if !m.matched.Has(next) || !reached.Has(m.partner[next]) && m.augment(m.partner[next], reached) {
			m.partner[c], m.partner[next] = next, c
			m.matched = m.matched.With(c).With(next)
			return true
		}
	}
	return false
}
