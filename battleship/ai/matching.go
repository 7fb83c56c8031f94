package ai

import "arcade/battleship"

// matching is a bipartite graph of cells, together with a matching: a pairing of cells along the
// graph's edges, in which no cell has two partners.
type matching struct {
	// cells holds the graph's vertices, and neighbours the cells that an edge joins to each.
	cells      battleship.CellSet
	neighbours [battleship.CellCount]battleship.CellSet
	// matched holds the cells that have a partner.
	matched battleship.CellSet
	partner [battleship.CellCount]battleship.Cell
}

func (m *matching) addEdge(a, b battleship.Cell) {
	m.neighbours[a] = m.neighbours[a].With(b)
	m.neighbours[b] = m.neighbours[b].With(a)
	m.cells = m.cells.With(a).With(b)
}

// alwaysMatched returns the cells that have a partner in every maximum matching.
func (m *matching) alwaysMatched() battleship.CellSet {
	// Find one maximum matching.
	for c := range m.cells.All() {
		if !m.matched.Has(c) {
			m.augment(c, &battleship.CellSet{})
		}
	}
	// Every call of augment now fails, but collects the cells that an unmatched cell reaches by
	// alternating paths. Any of those cells could be left unmatched instead.
	var reached battleship.CellSet
	for c := range m.cells.Minus(m.matched).All() {
		m.augment(c, &reached)
	}
	return m.cells.Minus(reached)
}

// augment tries to give a cell a new partner, finding new partners for other cells if it must, and
// reports whether it succeeded. It adds to reached each cell for which it seeks a partner.
func (m *matching) augment(c battleship.Cell, reached *battleship.CellSet) bool {
	*reached = reached.With(c)
	if free := m.neighbours[c].Minus(m.matched); !free.Empty() {
		m.pair(c, free.First())
		return true
	}
	for neighbour := range m.neighbours[c].All() {
		rival := m.partner[neighbour]
		if !reached.Has(rival) && m.augment(rival, reached) {
			m.pair(c, neighbour)
			return true
		}
	}
	return false
}

func (m *matching) pair(a, b battleship.Cell) {
	m.partner[a] = b
	m.partner[b] = a
	m.matched = m.matched.With(a).With(b)
}
