package assist

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
)

// patrolBoat is the ship of two cells in the boxed set sold since 2002. In that set the Destroyer
// has three cells, and there is no Cruiser.
const patrolBoat = "Patrol Boat"

// naming translates answers that use one boxed set's names for the ships into the engine's shots.
type naming struct {
	rules battleship.Rules
	// since2002 selects the names of the newer boxed set. The engine uses the older names.
	since2002 bool
}

// shipNamed returns the engine's ship for a name, or an error if this set has no such ship.
func (n naming) shipNamed(name string) (battleship.Ship, error) {
	switch {
	case name == patrolBoat && !n.since2002, name == battleship.Cruiser.String() && n.since2002:
		return 0, fmt.Errorf("%w: no set has both a Patrol Boat and a Cruiser, or a Destroyer of two cells",
			battleship.ErrImpossible)
	case name == patrolBoat:
		return battleship.Destroyer, nil
	case name == battleship.Destroyer.String() && n.since2002:
		return battleship.Cruiser, nil
	default:
		return n.rules.Variant.ParseShip(name)
	}
}

// renameShips replaces the engine's names for the ships in a message with this set's names.
func (n naming) renameShips(message string) string {
	if !n.since2002 {
		return message
	}
	return strings.NewReplacer("Cruiser", "Destroyer", "Destroyer", patrolBoat).Replace(message)
}

// shotFor converts an answer to the engine's shot.
//
// Ships of one size are alike to a shooter, so a sinking may go to any ship of the right size that
// is afloat. That holds even if the answer names a ship that the engine counts as sunk, since an
// earlier sinking that was given only by size may have taken that name.
func (n naming) shotFor(a answer, intel battleship.Intel) (battleship.Shot, error) {
	shot := battleship.Shot{Cell: a.cell, Outcome: a.outcome}
	size := a.size
	if a.name != "" {
		ship, err := n.shipNamed(a.name)
		if err != nil {
			return shot, err
		}
		shot.Ship = ship
		size = ship.Size()
	}
	namedShipAfloat := a.name != "" && !intel.Sunk(shot.Ship)
	if a.outcome != battleship.Sunk || namedShipAfloat {
		return shot, nil
	}
	for _, ship := range n.rules.Variant.Ships() {
		if intel.Sunk(ship) {
			continue
		}
		shot.Ship = ship
		// Where ships do not touch, an answer need not give the size, since the line of hits shows it.
		if ship.Size() == size || (size == 0 && intel.Check(shot) == nil) {
			return shot, nil
		}
	}
	if size == 0 {
		return shot, fmt.Errorf("%w: no ship afloat could sink at %s", battleship.ErrImpossible, a.cell)
	}
	return shot, fmt.Errorf("%w: every ship of %d is sunk already", battleship.ErrImpossible, size)
}

// replay returns what the answers reveal, or why no fleet could give them. The engine checks only
// the last answer, since a fleet that fits all the answers also fits the earlier ones.
func (n naming) replay(answers []answer) (battleship.Intel, error) {
	intel := battleship.NewIntel(n.rules)
	for i, a := range answers {
		shot, err := n.shotFor(a, intel)
		if err != nil {
			return intel, err
		}
		sankSameShip := func(earlier answer) bool {
			return earlier.outcome == battleship.Sunk && earlier.name == a.name
		}
		if a.name != "" && slices.ContainsFunc(answers[:i], sankSameShip) {
			return intel, fmt.Errorf("%w: the %s is sunk already", battleship.ErrImpossible, a.name)
		}
		if i == len(answers)-1 {
			if err := intel.Check(shot); err != nil {
				return intel, errors.New(n.renameShips(err.Error()))
			}
		}
		intel = intel.With(shot)
	}
	return intel, nil
}
