package battleship

import (
	"errors"
	"fmt"
)

// ErrImpossible is the error for an answer that contradicts the earlier ones.
var ErrImpossible = errors.New("no fleet could give that answer")

// Check returns nil if some fleet could give a shot's answer after the earlier answers. Otherwise
// the error says why none could.
func (i Intel) Check(shot Shot) error {
	if err := i.checkTarget(shot.Cell); err != nil {
		return err
	}
	after := i.With(shot)
	search := newFleetSearch(&after)
	sunk := shot.Outcome == Sunk
	var reason string
	switch {
	case shot.Outcome > Sunk:
		reason = fmt.Sprintf("%s is no answer", shot.Outcome)
	case sunk && !i.rules.Variant.Has(shot.Ship):
		reason = fmt.Sprintf("the fleet has no %s", shot.Ship)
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

// checkTarget returns an error if a cell is off the board, or has been tried.
func (i *Intel) checkTarget(c Cell) error {
	if err := i.rules.Variant.Check(c); err != nil {
		return err
	}
	if !i.Untried().Has(c) {
		return fmt.Errorf("%s %w", c, ErrAlreadyTried)
	}
	return nil
}

// Wrecks returns the cells that the shots prove to belong to sunk ships. Ships
// may touch, so a hit next to a sinking is not always part of the ship that sank.
func (i Intel) Wrecks() CellSet {
	if i.sunk == 0 {
		return CellSet{}
	}
	// Keep the hits that the sunk ships cover in every possible fleet.
	search := newFleetSearch(&i)
	wrecks := i.hits
	search.eachWreckLayout(search.ships, CellSet{}, func(taken CellSet) {
		narrowed := wrecks.Intersect(taken)
		// canPlace is slow, so it is asked only about a layout that would change the result.
		if narrowed != wrecks && search.canPlace(search.afloat, taken) {
			wrecks = narrowed
		}
	})
	return wrecks
}

// Wreck returns where a sunk ship lies, if the shots prove it.
func (i Intel) Wreck(ship Ship) (Placement, bool) {
	if !i.Sunk(ship) {
		return Placement{}, false
	}
	var possible []Placement
	for p := range i.Placements(ship) {
		possible = append(possible, p)
	}
	if len(possible) > 1 {
		possible = i.placementsInWholeFleets(ship)
	}
	if len(possible) != 1 {
		return Placement{}, false
	}
	return possible[0], true
}

// placementsInWholeFleets returns the placements of a sunk ship around which the rest of the fleet
// can be placed too. It proves more than [Intel.Placements], and takes longer.
func (i *Intel) placementsInWholeFleets(ship Ship) []Placement {
	search := newFleetSearch(i)
	candidates := search.allowed[ship]
	var possible []Placement
	for _, f := range candidates {
		search.allowed[ship] = []*footprint{f}
		if search.solvable() {
			possible = append(possible, f.Placement)
		}
	}
	return possible
}

// RuledOut returns the untried cells where the rule against touching leaves no room for
// a ship: round each wreck, and at the corners of each hit.
func (i Intel) RuledOut() CellSet {
	if !i.rules.NoTouch {
		return CellSet{}
	}
	ruledOut := i.Wrecks().withNeighbours()
	for hit := range i.hits.All() {
		for c := range SetOf(hit).withNeighbours().All() {
			if c.Column() != hit.Column() && c.Row() != hit.Row() {
				ruledOut = ruledOut.With(c)
			}
		}
	}
	return ruledOut.Intersect(i.Untried())
}
