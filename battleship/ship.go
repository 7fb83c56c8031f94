package battleship

// Ship is one of the five ships of a fleet.
type Ship uint8

// The ships, largest first.
const (
	Carrier Ship = iota
	Battleship
	Cruiser
	Submarine
	Destroyer
)

// ShipCount is the number of ships in a fleet. Ranging over it gives each ship.
const ShipCount = Destroyer + 1

var (
	shipNames = [ShipCount]string{"Carrier", "Battleship", "Cruiser", "Submarine", "Destroyer"}
	shipSizes = [ShipCount]int{5, 4, 3, 3, 2}
)

// Size returns the number of cells that the ship covers.
func (s Ship) Size() int { return shipSizes[s] }

func (s Ship) String() string { return shipNames[s] }
