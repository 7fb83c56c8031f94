package ai

import (
	"iter"
	"sync"

	"arcade/battleship"
)

// spacing is how far a ship stays from the others.
type spacing uint8

const (
	mayTouch     spacing = iota // Ships only do not overlap.
	sidesApart                  // Ships may touch at a corner, but not along a side.
	cornersApart                // Ships do not touch at all.
	spacingCount
)

// keepouts holds, for each spacing, the cells where one placement leaves no room for another ship.
type keepouts [spacingCount]battleship.CellSet

// placementTable has an entry for each placement. It is indexed by ship, bow and direction.
type placementTable[T any] [battleship.AllShips][battleship.CellCount][2]T

// at returns a placement's entry. A ship of one cell has the same entry in both directions.
func (t *placementTable[T]) at(p battleship.Placement) *T {
	const across, down = 0, 1
	if p.Down && p.Ship.Size() > 1 {
		return &t[p.Ship][p.Bow][down]
	}
	return &t[p.Ship][p.Bow][across]
}

// allKeepouts holds the keepouts of every placement in every variant.
var allKeepouts = sync.OnceValue(func() *placementTable[keepouts] {
	var all placementTable[keepouts]
	for _, v := range battleship.Variants() {
		for p, cells := range placementsIn(v) {
			*all.at(p) = keepouts{
				mayTouch:     cells,
				sidesApart:   withSideNeighbours(cells),
				cornersApart: battleship.Rules{NoTouch: true}.Keepout(p),
			}
		}
	}
	return &all
})

// placementsIn yields every way that each ship of a variant can lie on an empty board.
func placementsIn(v battleship.Variant) iter.Seq2[battleship.Placement, battleship.CellSet] {
	return func(yield func(battleship.Placement, battleship.CellSet) bool) {
		noShots := battleship.NewIntel(battleship.Rules{Variant: v})
		for _, ship := range shipsOf(v) {
			for p, cells := range noShots.Placements(ship) {
				if !yield(p, cells) {
					return
				}
			}
		}
	}
}

// cachePerVariant returns a function that calls compute at most once for each variant, when the
// result is first needed. An unknown variant gets the result for the classic game.
func cachePerVariant[T any](compute func(battleship.Variant) T) func(battleship.Variant) T {
	var results []func() T
	for _, v := range battleship.Variants() {
		results = append(results, sync.OnceValue(func() T { return compute(v) }))
	}
	return func(v battleship.Variant) T {
		if int(v) >= len(results) {
			v = battleship.Classic
		}
		return results[v]()
	}
}

// shipsOf is [battleship.Variant.Ships] without the cost of a copy at each shot. Callers must not
// change the list.
var shipsOf = cachePerVariant(battleship.Variant.Ships)
