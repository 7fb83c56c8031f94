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

// collisionError is the error for a ship that is in the way of one already placed.
type collisionError struct {
	// Ship is the ship being placed, and Other the one already there.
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
// modify the fleet that they are called on.
type Fleet []Placement

// With returns the fleet with one more ship. If the ship cannot go there, With returns the fleet
// unchanged and an error that says why.
func (f Fleet) With(p Placement, rules Rules) (Fleet, error) {
	v := rules.Variant
	if !v.Has(p.Ship) {
		return f, fmt.Errorf("the %s is not of the %s fleet, and so %w", p.Ship, v, v.offBoardError())
	}
	if p != v.Clamp(p) {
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
	// Touching is checked last, so that an overlap with any ship is reported first.
	for _, other := range f {
		if rules.Keepout(other).Overlaps(p.Cells()) {
			return f, collisionError{Ship: p.Ship, Other: other.Ship, Touching: true}
		}
	}
	return append(slices.Clip(f), p), nil
}

// Without returns the fleet with a ship removed.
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

// Answer returns the result of a shot at the fleet. The intel holds the shooter's earlier hits,
// which decide whether this shot sinks a ship.
func (f Fleet) Answer(c Cell, intel Intel) Shot {
	p, hit := f.At(c)
	if !hit {
		return Shot{Cell: c, Outcome: Miss}
	}
	intact := p.Cells().Minus(intel.hits.With(c))
	if intact.Empty() {
		return Shot{Cell: c, Outcome: Sunk, Ship: p.Ship}
	}
	return Shot{Cell: c, Outcome: Hit}
}

// Check returns an error unless the fleet is complete and legal under the rules.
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
