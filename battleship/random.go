package battleship

import "math/rand/v2"

// RandomFleet returns a fleet drawn uniformly from all legal fleets.
func RandomFleet(rules Rules, rng *rand.Rand) Fleet {
	rules = rules.Effective()
	ships := rules.Variant.spec().ships
	offBoard := Classic.Board().Minus(rules.Variant.Board())
	footprints := allFootprints()

	fleet := make(Fleet, 0, len(ships))
	var taken CellSet
	for len(fleet) < len(ships) {
		ship := ships[len(fleet)]
		choices := footprints[ship]
		f := &choices[rng.IntN(len(choices))]
		if f.cells.Overlaps(offBoard) {
			// Drawing only this ship again is fair, as the board's edge does not depend on the others.
			continue
		}
		if f.cells.Overlaps(taken) {
			// Start the whole fleet again. Retrying only this ship would favour fleets that leave
			// it little room.
			fleet = fleet[:0]
			taken = CellSet{}
			continue
		}
		fleet = append(fleet, f.Placement)
		taken = taken.Union(f.keepout(rules))
	}
	return fleet
}
