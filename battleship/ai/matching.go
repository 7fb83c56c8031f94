package ai

import "arcade/battleship"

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
