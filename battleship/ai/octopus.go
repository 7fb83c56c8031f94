package ai

import (
	"math/rand/v2"

	"arcade/battleship"
)

// shootOctopus is the shooter of the Octopus level. Unless it has a ship to finish off, it keeps to
// the cells next to its wrecks for as long as any is open.
func shootOctopus(intel battleship.Intel, open battleship.CellSet, rng *rand.Rand) (battleship.Cell, bool) {
	wrecks := intel.Wrecks()
	nearWrecks := nextTo(wrecks, intel.Rules()).Intersect(open).Minus(intel.RuledOut())
	if wrecks == intel.Hits() && !nearWrecks.Empty() {
		open = nearWrecks
	}
	return shootHard(intel, open, rng)
}

// nextTo returns some ships' cells, and those out to the nearest where the rules allow another ship.
func nextTo(ships battleship.CellSet, rules battleship.Rules) battleship.CellSet {
	if rules.NoTouch {
		ships = withSideNeighbours(ships)
	}
	return withSideNeighbours(ships)
}
