package ai

import (
	"iter"
	"math/bits"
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

// outline holds, for each spacing, the cells where a ship leaves no room for another.
type outline [spacingCount]battleship.CellSet

// byPlacement is a table with an entry for each placement of each ship.
type byPlacement[T any] [battleship.AllShips][battleship.CellCount][2]T

func (t *byPlacement[T]) at(p battleship.Placement) *T {
	if p.Down && p.Ship.Size() > 1 {
		return &t[p.Ship][p.Bow][1]
	}
	return &t[p.Ship][p.Bow][0]
}

var outlines = sync.OnceValue(func() *byPlacement[outline] {
	var all byPlacement[outline]
	for _, v := range battleship.Variants() {
		for p, cells := range placementsIn(v) {
			*all.at(p) = outline{cells, beside(cells), battleship.Rules{NoTouch: true}.Keepout(p)}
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

// perVariant works something out for a variant when it is first asked for. An unknown
// one gets the classic game's.
func perVariant[T any](work func(battleship.Variant) T) func(battleship.Variant) T {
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
var shipsOf = perVariant(battleship.Variant.Ships)

// berth is a placement that a survey weighs.
type berth struct {
	battleship.Placement
	cells   battleship.CellSet
	outline *outline
	// prior is how much the other side likes it.
	prior float64
	// counted and estimated add up the weight of the fleets that use it.
	counted, estimated float64
	// uncrowded is estimated as it was before any allowance for the other ships.
	uncrowded float64
}

// shipSet has a bit for each ship.
type shipSet uint16

func (s shipSet) has(ship battleship.Ship) bool        { return s&(1<<ship) != 0 }
func (s shipSet) without(ship battleship.Ship) shipSet { return s &^ (1 << ship) }
func (s shipSet) first() battleship.Ship               { return battleship.Ship(bits.TrailingZeros16(uint16(s))) }
