package battleship

import (
	"math/rand/v2"
)

// RandomFleet returns a fleet drawn uniformly from all legal fleets.
func RandomFleet(rules Rules, rng *rand.Rand) Fleet {
	rules = rules.Effective()
	ships, land, berths := rules.Variant.spec().ships, Classic.Board().Minus(rules.Variant.Board()), allFootprints()
	fleet := make(Fleet, 0, len(ships))
	var taken CellSet
	for len(fleet) < len(ships) {
		choices := berths[ships[len(fleet)]]
		b := &choices[rng.IntN(len(choices))]
		if b.cells.Overlaps(land) {
			continue // Where the board ends does not depend on the other ships.
		}
		if b.cells.Overlaps(taken) {
			// Retrying only this ship would favour fleets that crowd it out.
			fleet, taken = fleet[:0], CellSet{}
			continue
		}
		fleet, taken = append(fleet, b.Placement), taken.Union(b.keepout(rules))
	}
	return fleet
}
