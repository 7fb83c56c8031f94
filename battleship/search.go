package battleship

// fleetSearch looks for whole fleets that agree with an Intel.
type fleetSearch struct {
	rules   Rules
	hits    CellSet
	ships   []Ship
	afloat  shipSet
	allowed [AllShips][]*footprint
}

func newFleetSearch(intel *Intel) *fleetSearch {
	spec := intel.rules.Variant.spec()
	s := &fleetSearch{rules: intel.rules, hits: intel.hits, ships: spec.ships, afloat: spec.fleet &^ intel.sunk}
	for _, ship := range s.ships {
		for n := range allFootprints()[ship] {
			if b := &allFootprints()[ship][n]; intel.allows(b) {
				s.allowed[ship] = append(s.allowed[ship], b)
			}
		}
	}
	return s
}

func (s *fleetSearch) solvable() (found bool) {
	s.eachWreckLayout(s.ships, CellSet{}, func(taken CellSet) { found = found || s.canPlace(s.afloat, taken) })
	return found
}

// eachWreckLayout visits every way to lay out the sunk ones of some ships,
// with the cells that they keep other ships out of.
func (s *fleetSearch) eachWreckLayout(ships []Ship, taken CellSet, visit func(CellSet)) {
	switch {
	case len(ships) == 0:
		visit(taken)
	case s.afloat.has(ships[0]):
		s.eachWreckLayout(ships[1:], taken, visit)
	default:
		for _, b := range s.allowed[ships[0]] {
			if !b.cells.Overlaps(taken) {
				s.eachWreckLayout(ships[1:], taken.Union(b.keepout(s.rules)), visit)
			}
		}
	}
}

// canPlace reports whether the ships fit around the taken cells while covering
// every hit that those leave unexplained.
func (s *fleetSearch) canPlace(ships shipSet, taken CellSet) bool {
	unexplained := s.hits.Minus(taken)
	tried := 0
	for _, ship := range s.ships {
		if !ships.has(ship) || ship.Size() == tried { // Ships afloat that are of a size fit the same places.
			continue
		}
		tried = ship.Size()
		for _, b := range s.allowed[ship] {
			if b.cells.Overlaps(taken) || !unexplained.Empty() && !b.cells.Has(unexplained.First()) {
				continue
			}
			if s.canPlace(ships.without(ship), taken.Union(b.keepout(s.rules))) {
				return true
			}
		}
		if unexplained.Empty() {
			return false // This ship fits nowhere, whatever the others do.
		}
	}
	return unexplained.Empty()
}
