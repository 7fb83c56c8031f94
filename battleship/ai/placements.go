package ai

import (
	"iter"
	"sync"

	"arcade/battleship"
)

// spacing is how far a ship stays from the others.
type spacing uint8

const (
	mayTouch spacing = iota
	sidesApart
	cornersApart
	spacingCount
)

// keepouts holds, for each spacing, the cells where a ship leaves no room for another.
type keepouts [spacingCount]battleship.CellSet

// placementTable is a table with an entry for each placement of each ship.
type placementTable[T any] [battleship.AllShips][battleship.CellCount][2]T

func (t *placementTable[T]) at(p battleship.Placement) *T {
	if p.Down && p.Ship.Size() > 1 {
		return &t[p.Ship][p.Bow][1]
	}
	return &t[p.Ship][p.Bow][0]
}

var allKeepouts = sync.OnceValue(func() *placementTable[keepouts] {
	var all placementTable[keepouts]
	for _, v := range battleship.Variants() {
		for p, cells := range placementsIn(v) {
			*all.at(p) = keepouts{cells, withSideNeighbours(cells), battleship.Rules{NoTouch: true}.Keepout(p)}
		}
	}
	return &all
})

// placementsIn yields every way that each ship can lie on an empty board.
func placementsIn(v battleship.Variant) iter.Seq2[battleship.Placement, battleship.CellSet] {
	return func(yield func(battleship.Placement, battleship.CellSet) bool) {
		for _, ship := range shipsOf(v) {
			for p, cells := range battleship.NewIntel(battleship.Rules{Variant: v}).Placements(ship) {
				if !yield(p, cells) {
					return
				}
			}
		}
	}
}

// cachePerVariant works something out for a variant when it is first asked for. An unknown
// one gets the classic game's.
func cachePerVariant[T any](work func(battleship.Variant) T) func(battleship.Variant) T {
	var results []func() T
	for _, v := range battleship.Variants() {
		results = append(results, sync.OnceValue(func() T { return work(v) }))
	}
	return func(v battleship.Variant) T {
		if int(v) >= len(results) {
			v = battleship.Classic
		}
		return results[v]()
	}
}

// shipsOf spares each shot a copy of the list.
var shipsOf = cachePerVariant(battleship.Variant.Ships)
