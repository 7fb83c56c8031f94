package battleship

import (
	"fmt"
	"math/bits"
)

// Ship is one of the ships of a fleet. No fleet has the same Ship twice, so the name identifies it.
type Ship uint8

// The ships, largest first. The first five are the classic fleet.
const (
	Carrier Ship = iota
	Battleship
	Cruiser
	Submarine
	Destroyer
	Frigate
	Corvette
	Gunboat
	Cutter
	Launch
	Skiff
)

// AllShips is the number of ships in all the variants together.
const AllShips = Skiff + 1

var shipNames = [AllShips]string{
	"Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer",
	"Frigate", "Corvette", "Gunboat", "Cutter", "Launch", "Skiff",
}

// shipSizes has an entry for every value of a Ship, so that Size needs no range check.
var shipSizes = [256]uint8{
	Carrier:    5,
	Battleship: 4,
	Cruiser:    3,
	Submarine:  3,
	Destroyer:  2,
	Frigate:    2,
	Corvette:   2,
	Gunboat:    1,
	Cutter:     1,
	Launch:     1,
	Skiff:      1,
}

// Size returns the number of cells that the ship covers, and 0 for an unknown one.
func (s Ship) Size() int { return int(shipSizes[s]) }

func (s Ship) String() string {
	if s >= AllShips {
		return fmt.Sprintf("ship %d", uint8(s))
	}
	return shipNames[s]
}

// shipSet is a set of ships, with a bit for each.
type shipSet uint16

func (s shipSet) has(ship Ship) bool        { return s&(1<<ship) != 0 }
func (s shipSet) len() int                  { return bits.OnesCount16(uint16(s)) }
func (s shipSet) with(ship Ship) shipSet    { return s | 1<<ship }
func (s shipSet) without(ship Ship) shipSet { return s &^ (1 << ship) }
