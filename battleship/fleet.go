package battleship

import (
	"errors"
	"fmt"
	"slices"
)

// Reasons for refusing a fleet.
var (
	errShipRepeated    = errors.New("a fleet has one of each ship")
	ErrFleetIncomplete = errors.New("a fleet needs all its ships")
)

// collisionError refuses a ship that is in the way of one already placed.
type collisionError struct {
	Ship, Other Ship
	// Touching is set when the ships only touch, and the rules forbid that.
	Touching bool
}

func (e collisionError) Error() string {
	if e.Touching {
		return fmt.Sprintf("the %s would touch the %s", e.Ship, e.Other)
	}
	return fmt.Sprintf("the %s would overlap the %s", e.Ship, e.Other)
}

// Fleet is one side's ships in the order they were placed. Its methods never
// change it.
type Fleet []Placement

// With returns the fleet with one more ship, or the reason it cannot go there.
func (f Fleet) With(p Placement, rules Rules) (Fleet, error) {
	switch v := rules.Variant; {
	case !v.Has(p.Ship):
		return f, fmt.Errorf("the %s is not of the %s fleet, and so %w", p.Ship, v, v.offBoardError())
	case p != v.Slid(p):
		return f, v.offBoardError()
	}
	for _, other := range f {
		switch {
		case other.Ship == p.Ship:
			return f, errShipRepeated
		case other.Cells().Overlaps(p.Cells()):
			return f, collisionError{Ship: p.Ship, Other: other.Ship}
		}
	}
	if other, found := f.findFunc(func(o Placement) bool { return rules.Keepout(o).Overlaps(p.Cells()) }); found {
		return f, collisionError{Ship: p.Ship, Other: other.Ship, Touching: true}
	}
	return append(slices.Clip(f), p), nil
}

// Without returns the fleet with a ship picked up.
func (f Fleet) Without(ship Ship) Fleet {
	return slices.DeleteFunc(slices.Clone(f), func(p Placement) bool { return p.Ship == ship })
}

// Find returns where a ship lies, if it has been placed.
func (f Fleet) Find(ship Ship) (Placement, bool) {
	return f.findFunc(func(p Placement) bool { return p.Ship == ship })
}

// At returns the ship on a cell, if there is one.
func (f Fleet) At(c Cell) (Placement, bool) {
	return f.findFunc(func(p Placement) bool { return p.inLineWith(c) && p.Cells().Has(c) })
}

func (f Fleet) findFunc(matches func(Placement) bool) (Placement, bool) {
	if i := slices.IndexFunc(f, matches); i >= 0 {
		return f[i], true
	}
	return Placement{}, false
}

// Cells returns every cell that a ship covers.
func (f Fleet) Cells() CellSet {
	var cells CellSet
	for _, p := range f {
		cells = cells.Union(p.Cells())
	}
	return cells
}

// Answer returns what a shot at a cell is told, given the shooter's intel so far.
func (f Fleet) Answer(c Cell, intel Intel) Shot {
	p, hit := f.At(c)
	switch {
	case !hit:
		return Shot{Cell: c, Outcome: Miss}
	case p.Cells().Minus(intel.hits.With(c)).Empty():
		return Shot{Cell: c, Outcome: Sunk, Ship: p.Ship}
	default:
		return Shot{Cell: c, Outcome: Hit}
	}
}

// Check returns why the fleet is not a whole and legal one, or nil.
func (f Fleet) Check(rules Rules) error {
	err := rules.Variant.checkKnown()
	if err != nil {
		return err
	}
	var placed Fleet
	for _, p := range f {
		if placed, err = placed.With(p, rules); err != nil {
			return err
		}
	}
	if _, missing := rules.Variant.Missing(f); missing {
		return ErrFleetIncomplete
	}
	return nil
}
