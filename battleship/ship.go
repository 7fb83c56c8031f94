package battleship

import "fmt"

// Ship is one of the ships of a fleet. No fleet has one twice, so each can be named.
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

var (
	shipNames = [AllShips]string{"Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer", "Frigate", "Corvette", "Gunboat", "Cutter", "Launch", "Skiff"}
	shipSizes = [256]uint8{5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1}
)

// Size returns the number of cells that the ship covers, and 0 for an unknown one.
func (s Ship) Size() int { return int(shipSizes[s]) }

func (s Ship) String() string {
	if s >= AllShips {
		return fmt.Sprintf("ship %d", uint8(s))
	}
	return shipNames[s]
}

// shipSet has a bit for each ship.
type shipSet uint16

func (s shipSet) has(ship Ship) bool        { return s&(1<<ship) != 0 }
func (s shipSet) without(ship Ship) shipSet { return s &^ (1 << ship) }
