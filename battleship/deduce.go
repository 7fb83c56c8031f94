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
	case !i.rules.Variant.Board().Has(shot.Cell):
		return i.rules.Variant.offBoardError()
	case !i.Untried().Has(shot.Cell):
		return fmt.Errorf("%s %w", shot.Cell, ErrAlreadyTried)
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

// Wrecks returns the cells that the shots prove to belong to sunk ships. Ships
// may touch, so a hit next to a sinking is not always part of it.
func (i Intel) Wrecks() CellSet {
	var wrecks CellSet
	if i.sunk == 0 {
		return wrecks
	}
	search := newFleetSearch(&i)
	wrecks = i.hits
	search.eachWreckLayout(search.ships, CellSet{}, func(taken CellSet) {
		if !wrecks.Minus(taken).Empty() && search.canPlace(search.afloat, taken) {
			wrecks = wrecks.Intersect(taken)
		}
	})
	return wrecks
}

// Wreck returns where a sunk ship lies, if the shots prove it.
func (i Intel) Wreck(ship Ship) (Placement, bool) {
	var alone []Placement
	for p := range i.Placements(ship) {
		if !i.Sunk(ship) {
			break
		}
		alone = append(alone, p)
	}
	switch len(alone) {
	case 0:
		return Placement{}, false
	case 1:
		return alone[0], true
	}
	search := newFleetSearch(&i)
	possible := slices.DeleteFunc(slices.Clone(search.allowed[ship]), func(b *footprint) bool {
		search.allowed[ship] = []*footprint{b}
		return !search.solvable()
	})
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
	barren := i.Wrecks().withNeighbours()
	for hit := range i.hits.All() {
		for c := range SetOf(hit).withNeighbours().All() {
			if c.Column() != hit.Column() && c.Row() != hit.Row() {
				barren = barren.With(c)
			}
		}
	}
	return barren.Intersect(i.Untried())
}
