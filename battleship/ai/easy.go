package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// shootEasy is the shooter of the Easy level. It fires at any open cell with equal chance.
func shootEasy(_ battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
	return randomCell(open, rng), false
}
