package ai

import (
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
type byPlacement[T any] [battleship.ShipCount][battleship.CellCount][2]T

func (t *byPlacement[T]) at(p battleship.Placement) *T {
	if p.Down {
		return &t[p.Ship][p.Bow][1]
	}
	return &t[p.Ship][p.Bow][0]
}

var outlines = sync.OnceValue(func() *byPlacement[outline] {
	var all byPlacement[outline]
	for ship := range battleship.ShipCount {
		for p, cells := range (battleship.Intel{}).Placements(ship) {
			*all.at(p) = outline{cells, beside(cells), battleship.Rules{NoTouch: true}.Keepout(p)}
		}
	}
	return &all
})

// berth is a placement that a survey weighs.
type berth struct {
	battleship.Placement
	cells   battleship.CellSet
	outline *outline
	// prior is how much the other side likes it.
	prior float64
	// counted and estimated add up the weight of the fleets that use it.
	counted, estimated float64
}

// shipSet has a bit for each ship.
type shipSet uint8

const allShips shipSet = 1<<battleship.ShipCount - 1

func (s shipSet) has(ship battleship.Ship) bool        { return s&(1<<ship) != 0 }
func (s shipSet) without(ship battleship.Ship) shipSet { return s &^ (1 << ship) }
func (s shipSet) first() battleship.Ship               { return battleship.Ship(bits.TrailingZeros8(uint8(s))) }
