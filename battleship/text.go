package battleship

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// errUnknownShip is the error for a name that matches no ship, or more than one.
var errUnknownShip = errors.New("not one ship")

// ParseShip reads a ship's name in any case, or enough of its start to tell it
// from the others of the fleet.
func (v Variant) ParseShip(name string) (Ship, error) {
	var all, matches []string
	var found Ship
	for _, ship := range v.spec().ships {
		all = append(all, ship.String())
		if strings.HasPrefix(strings.ToLower(ship.String()), strings.ToLower(name)) {
			found = ship
			matches = append(matches, ship.String())
		}
	}
	if len(matches) == 1 {
		return found, nil
	}
	suggestions := matches
	if len(matches) == 0 {
		suggestions = all
	}
	return 0, fmt.Errorf("%q is %w: choose %s", name, errUnknownShip, strings.Join(suggestions, ", "))
}

// MarshalText writes the cell as [Cell.String] does.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the cell as [ParseCell] does.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// MarshalText writes the placement as [Placement.String] does.
func (p Placement) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads a placement such as "Carrier A1 across". It accepts the exact name of a ship
// of any variant, or whatever [Variant.ParseShip] accepts for the classic fleet.
func (p *Placement) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) != 3 || (words[2] != "across" && words[2] != "down") {
		return fmt.Errorf("%q is not a ship, a cell, and across or down", text)
	}
	ship, shipErr := Classic.ParseShip(words[0])
	if i := slices.Index(shipNames[:], words[0]); i >= 0 {
		ship, shipErr = Ship(i), nil
	}
	bow, cellErr := ParseCell(words[1])
	*p = Placement{Ship: ship, Bow: bow, Down: words[2] == "down"}
	return errors.Join(shipErr, cellErr)
}
