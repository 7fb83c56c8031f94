package battleship

import (
	"errors"
	"fmt"
	"slices"
)

// ErrImpossible refuses an answer that contradicts the earlier ones.
var ErrImpossible = errors.New("no fleet could give that answer")

// Check returns the reason why no fleet could answer a shot so, or nil.
func (i Intel) Check(shot Shot) error {
	after := i.With(shot)
	search := newFleetSearch(&after)
	var reason string
	switch sunk := shot.Outcome == Sunk; {
	case !i.Untried().Has(shot.Cell):
		return fmt.Errorf("%s %w", shot.Cell, ErrAlreadyTried)
	case sunk && i.Sunk(shot.Ship):
		reason = fmt.Sprintf("the %s is sunk already", shot.Ship)
	case search.solvable():
		return nil
	case sunk && len(search.allowed[shot.Ship]) == 0:
		reason = fmt.Sprintf("the %s needs %d hits in a line through %s", shot.Ship, shot.Ship.Size(), shot.Cell)
	case sunk:
		reason = fmt.Sprintf("with the %s sunk at %s, the other ships would not fit the shots", shot.Ship, shot.Cell)
	case shot.Outcome == Hit:
		reason = fmt.Sprintf("no ship could take a hit at %s and stay afloat", shot.Cell)
	default:
		reason = fmt.Sprintf("a ship must lie on %s", shot.Cell)
	}
	return fmt.Errorf("%w: %s", ErrImpossible, reason)
}

// Wrecks returns the cells that the shots prove to belong to sunk ships. Ships
// may touch, so a hit next to a sinking is not always part of it.
func (i Intel) Wrecks() CellSet {
	var wrecks CellSet
	if i.Afloat() == int(ShipCount) {
		return wrecks
	}
	search := newFleetSearch(&i)
	wrecks = i.hits
	search.eachWreckLayout(0, CellSet{}, func(taken CellSet) {
		if !wrecks.Minus(taken).Empty() && search.canPlace(search.afloat, taken) {
			wrecks = wrecks.Intersect(taken)
		}
	})
	return wrecks
}

// Wreck returns where a sunk ship lies, if the shots prove it.
func (i Intel) Wreck(ship Ship) (Placement, bool) {
	if ship >= ShipCount || !i.Sunk(ship) {
		return Placement{}, false
	}
	search := newFleetSearch(&i)
	possible := search.allowed[ship]
	if len(possible) > 1 {
		possible = slices.DeleteFunc(slices.Clone(possible), func(b *berth) bool {
			search.allowed[ship] = []*berth{b}
			return !search.solvable()
		})
	}
	if len(possible) != 1 {
		return Placement{}, false
	}
	return possible[0].Placement, true
}

// Barren returns the untried cells where the rule against touching leaves no room for
// a ship: round each wreck, and at the corners of each hit.
func (i Intel) Barren() CellSet {
	if !i.rules.NoTouch {
		return CellSet{}
	}
	barren := i.Wrecks().around()
	for hit := range i.hits.All() {
		for c := range SetOf(hit).around().All() {
			if c.Column() != hit.Column() && c.Row() != hit.Row() {
				barren = barren.With(c)
			}
		}
	}
	return barren.Intersect(i.Untried())
}

// shipSet has a bit for each ship.
type shipSet uint8

func (s shipSet) has(ship Ship) bool        { return s&(1<<ship) != 0 }
func (s shipSet) without(ship Ship) shipSet { return s &^ (1 << ship) }

// fleetSearch looks for whole fleets that agree with an Intel.
type fleetSearch struct {
	rules   Rules
	hits    CellSet
	afloat  shipSet
	allowed [ShipCount][]*berth
}

func newFleetSearch(intel *Intel) *fleetSearch {
	s := &fleetSearch{rules: intel.rules, hits: intel.hits}
	for ship := range ShipCount {
		if !intel.Sunk(ship) {
			s.afloat |= 1 << ship
		}
		for n := range berths()[ship] {
			if b := &berths()[ship][n]; intel.allows(b) {
				s.allowed[ship] = append(s.allowed[ship], b)
			}
		}
	}
	return s
}

func (s *fleetSearch) solvable() (found bool) {
	s.eachWreckLayout(0, CellSet{}, func(taken CellSet) { found = found || s.canPlace(s.afloat, taken) })
	return found
}

// eachWreckLayout visits every way to lay out the sunk ships from ship onward,
// with the cells that they keep other ships out of.
func (s *fleetSearch) eachWreckLayout(ship Ship, taken CellSet, visit func(CellSet)) {
	switch {
	case ship == ShipCount:
		visit(taken)
	case s.afloat.has(ship):
		s.eachWreckLayout(ship+1, taken, visit)
	default:
		for _, b := range s.allowed[ship] {
			if !b.cells.Overlaps(taken) {
				s.eachWreckLayout(ship+1, taken.Union(b.keepout(s.rules)), visit)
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
