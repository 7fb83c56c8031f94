package battleship

import (
	"errors"
	"fmt"
	"strings"
)

// ErrUnknownShip refuses a name that is not that of exactly one ship.
var ErrUnknownShip = errors.New("not one ship")

// ParseShip reads a ship's name in any case, or enough of its start to tell it
// from the others.
func ParseShip(name string) (Ship, error) {
	var names []string
	var found Ship
	for ship := range ShipCount {
		if strings.HasPrefix(strings.ToLower(ship.String()), strings.ToLower(name)) {
			found, names = ship, append(names, ship.String())
		}
	}
	switch len(names) {
	case 1:
		return found, nil
	case 0:
		names = shipNames[:]
	}
	return 0, fmt.Errorf("%q is %w: choose %s", name, ErrUnknownShip, strings.Join(names, ", "))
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

// UnmarshalText reads a placement such as "Carrier A1 across".
func (p *Placement) UnmarshalText(text []byte) error {
	words := strings.Fields(string(text))
	if len(words) != 3 || words[2] != "across" && words[2] != "down" {
		return fmt.Errorf("%q is not a ship, a cell, and across or down", text)
	}
	ship, shipErr := ParseShip(words[0])
	bow, cellErr := ParseCell(words[1])
	*p = Placement{Ship: ship, Bow: bow, Down: words[2] == "down"}
	return errors.Join(shipErr, cellErr)
}
