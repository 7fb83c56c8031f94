package battleship

// fleetSearch looks for whole fleets that agree with an Intel. It lays out the sunk ships first, in
// every possible way, and then tries to fit the ships afloat around them.
//
// In its methods, taken holds the cells where the ships placed so far leave no room for another.
type fleetSearch struct {
	rules  Rules
	hits   CellSet
	ships  []Ship
	afloat shipSet
	// allowed holds, for each ship, the footprints that agree with the Intel if the other ships
	// are ignored.
	allowed [AllShips][]*footprint
}

func newFleetSearch(intel *Intel) *fleetSearch {
	spec := intel.rules.Variant.spec()
	s := &fleetSearch{
		rules:  intel.rules,
		hits:   intel.hits,
		ships:  spec.ships,
		afloat: spec.fleet &^ intel.sunk,
	}
	for _, ship := range s.ships {
		footprints := allFootprints()[ship]
		for i := range footprints {
			if f := &footprints[i]; intel.allows(f) {
				s.allowed[ship] = append(s.allowed[ship], f)
			}
		}
	}
	return s
}

// solvable reports whether any whole fleet agrees with the Intel.
func (s *fleetSearch) solvable() bool {
	found := false
	s.eachWreckLayout(s.ships, CellSet{}, func(taken CellSet) {
		if !found {
			found = s.canPlace(s.afloat, taken)
		}
	})
	return found
}

// eachWreckLayout calls visit for every way to lay out those of the given ships that are sunk. It
// passes the cells that are then taken.
func (s *fleetSearch) eachWreckLayout(ships []Ship, taken CellSet, visit func(taken CellSet)) {
	if len(ships) == 0 {
		visit(taken)
		return
	}
	ship, rest := ships[0], ships[1:]
	if s.afloat.has(ship) {
		s.eachWreckLayout(rest, taken, visit)
		return
	}
	for _, f := range s.allowed[ship] {
		if !f.cells.Overlaps(taken) {
			s.eachWreckLayout(rest, taken.Union(f.keepout(s.rules)), visit)
		}
	}
}

// canPlace reports whether the given ships, all afloat, fit outside the taken cells while covering
// every hit that is not yet taken.
func (s *fleetSearch) canPlace(ships shipSet, taken CellSet) bool {
	unexplained := s.hits.Minus(taken)
	sizeTried := 0
	for _, ship := range s.ships {
		// Ships afloat of the same size fit the same places, so one of each size is enough to try.
		if !ships.has(ship) || ship.Size() == sizeTried {
			continue
		}
		sizeTried = ship.Size()
		for _, f := range s.allowed[ship] {
			if f.cells.Overlaps(taken) {
				continue
			}
			// Some ship must cover the first unexplained hit, so that ship is placed next.
			if !unexplained.Empty() && !f.cells.Has(unexplained.First()) {
				continue
			}
			if s.canPlace(ships.without(ship), taken.Union(f.keepout(s.rules))) {
				return true
			}
		}
		if unexplained.Empty() {
			return false // Every place for this ship has failed, so starting with another cannot help.
		}
	}
	return unexplained.Empty()
}
