package ai

import (
	"math/bits"

	"arcade/battleship"
)

// shipSet has a bit for each ship.
type shipSet uint16

func (s shipSet) has(ship battleship.Ship) bool        { return s&(1<<ship) != 0 }
func (s shipSet) without(ship battleship.Ship) shipSet { return s &^ (1 << ship) }
func (s shipSet) first() battleship.Ship               { return battleship.Ship(bits.TrailingZeros16(uint16(s))) }
