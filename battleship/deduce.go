package battleship

// Wrecks returns the cells that the shots prove to belong to sunk ships. Ships
// may touch, so a hit next to a sinking is not always part of it.
func (i Intel) Wrecks() CellSet {
	var wrecks CellSet
	if i.Afloat() == int(ShipCount) {
		return wrecks
	}
	search := newFleetSearch(&i)
	wrecks = i.hits
	search.eachWreckLayout(0, CellSet{}, func(layout CellSet) {
		if !wrecks.Minus(layout).Empty() && search.canPlace(search.afloat, layout) {
			wrecks = wrecks.Intersect(layout)
		}
	})
	return wrecks
}

// shipSet has a bit for each ship.
type shipSet uint8

func (s shipSet) has(ship Ship) bool        { return s&(1<<ship) != 0 }
func (s shipSet) without(ship Ship) shipSet { return s &^ (1 << ship) }

// fleetSearch looks for whole fleets that agree with an Intel.
type fleetSearch struct {
	hits    CellSet
	afloat  shipSet
	allowed [ShipCount][]berth
}

func newFleetSearch(intel *Intel) *fleetSearch {
	s := &fleetSearch{hits: intel.hits}
	for ship := range ShipCount {
		if !intel.Sunk(ship) {
			s.afloat |= 1 << ship
		}
		for _, b := range berths[ship] {
			if intel.allows(ship, b.cells) {
				s.allowed[ship] = append(s.allowed[ship], b)
			}
		}
	}
	return s
}

// eachWreckLayout visits every way to lay out the sunk ships from ship onward.
func (s *fleetSearch) eachWreckLayout(ship Ship, taken CellSet, visit func(CellSet)) {
	switch {
	case ship == ShipCount:
		visit(taken)
	case s.afloat.has(ship):
		s.eachWreckLayout(ship+1, taken, visit)
	default:
		for _, b := range s.allowed[ship] {
			if !b.cells.Overlaps(taken) {
				s.eachWreckLayout(ship+1, taken.Union(b.cells), visit)
			}
		}
	}
}

// canPlace reports whether the ships fit around the taken cells while covering
// every hit that those leave unexplained.
func (s *fleetSearch) canPlace(ships shipSet, taken CellSet) bool {
	unexplained := s.hits.Minus(taken)
	for ship := range ShipCount {
		if !ships.has(ship) {
			continue
		}
		for _, b := range s.allowed[ship] {
			if b.cells.Overlaps(taken) || !unexplained.Empty() && !b.cells.Has(unexplained.First()) {
				continue
			}
			if s.canPlace(ships.without(ship), taken.Union(b.cells)) {
				return true
			}
		}
		if unexplained.Empty() {
			return false // This ship fits nowhere, whatever the others do.
		}
	}
	return unexplained.Empty()
}
