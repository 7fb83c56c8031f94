package assist

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
)

// naming is one way to understand the answers.
type naming struct {
	rules battleship.Rules
	// since2002 is the naming of the newer boxed set.
	since2002 bool
}

// shipNamed returns the engine's ship for a name, or why this set has none.
func (r naming) shipNamed(name string) (battleship.Ship, error) {
	switch {
	case name == patrolBoat && !r.since2002, name == battleship.Cruiser.String() && r.since2002:
		return 0, fmt.Errorf("%w: no set has both a Patrol Boat and a Cruiser, or a Destroyer of two cells", battleship.ErrImpossible)
	case name == patrolBoat:
		return battleship.Destroyer, nil
	case name == battleship.Destroyer.String() && r.since2002:
		return battleship.Cruiser, nil
	default:
		return r.rules.Variant.ParseShip(name)
	}
}

// renameShips gives the ships in one of the engine's texts this set's names.
func (r naming) renameShips(text string) string {
	if !r.since2002 {
		return text
	}
	return strings.NewReplacer("Cruiser", "Destroyer", "Destroyer", patrolBoat).Replace(text)
}

// shotFor returns an answer as the engine takes it. Ships of one size are alike to a shooter, so
// a sinking goes to any that is afloat: an earlier one told by size may have had this name.
func (r naming) shotFor(a answer, intel battleship.Intel) (shotFor battleship.Shot, err error) {
	shotFor = battleship.Shot{Cell: a.cell, Outcome: a.outcome}
	if a.name != "" {
		shotFor.Ship, err = r.shipNamed(a.name)
		a.size = shotFor.Ship.Size()
	}
	if err != nil || a.outcome != battleship.Sunk || a.name != "" && !intel.Sunk(shotFor.Ship) {
		return shotFor, err
	}
	for _, shotFor.Ship = range r.rules.Variant.Ships() {
		// Where ships do not touch, the line of hits tells the size.
		if !intel.Sunk(shotFor.Ship) && (shotFor.Ship.Size() == a.size || a.size == 0 && intel.Check(shotFor) == nil) {
			return shotFor, nil
		}
	}
	if a.size == 0 {
		return shotFor, fmt.Errorf("%w: no ship afloat could sink at %s", battleship.ErrImpossible, a.cell)
	}
	return shotFor, fmt.Errorf("%w: every ship of %d is sunk already", battleship.ErrImpossible, a.size)
}

// replay returns what some answers add up to, or why no fleet could give them. Only the last
// needs checking, since a fleet that fits them all fitted those before.
func (r naming) replay(answers []answer) (battleship.Intel, error) {
	intel := battleship.NewIntel(r.rules)
	for i, a := range answers {
		shot, err := r.shotFor(a, intel)
		sameShipSunk := func(earlier answer) bool { return earlier.outcome == battleship.Sunk && earlier.name == a.name }
		switch {
		case err != nil:
		case a.name != "" && slices.ContainsFunc(answers[:i], sameShipSunk):
			err = fmt.Errorf("%w: the %s is sunk already", battleship.ErrImpossible, a.name)
		case i == len(answers)-1:
			if refusal := intel.Check(shot); refusal != nil {
				err = errors.New(r.renameShips(refusal.Error()))
			}
		}
		if err != nil {
			return intel, err
		}
		intel = intel.With(shot)
	}
	return intel, nil
}
