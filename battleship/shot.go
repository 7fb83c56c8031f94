package battleship

import "fmt"

// Outcome is the answer to a shot.
type Outcome uint8

// The outcomes.
const (
	Miss Outcome = iota
	Hit
	Sunk
)

func (o Outcome) String() string {
	if o > Sunk {
		return fmt.Sprintf("outcome %d", uint8(o))
	}
	return [...]string{"miss", "hit", "sunk"}[o]
}

// Shot is a cell fired at and the answer it got.
type Shot struct {
	Cell    Cell
	Outcome Outcome
	// Ship is the ship sunk. It means nothing for a miss or a hit.
	Ship Ship
}
