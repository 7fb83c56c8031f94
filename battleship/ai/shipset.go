package ai

import (
	"math/bits"

	"arcade/battleship"
)

// shipSet is a set of ships, with a bit for each.
type shipSet uint16

func (s shipSet) has(ship battleship.Ship) bool        { return s&(1<<ship) != 0 }
func (s shipSet) with(ship battleship.Ship) shipSet    { return s | 1<<ship }
func (s shipSet) without(ship battleship.Ship) shipSet { return s &^ (1 << ship) }

// first returns the lowest-numbered ship, which is also a largest. The set must not be empty.
func (s shipSet) first() battleship.Ship { return battleship.Ship(bits.TrailingZeros16(uint16(s))) }

// withoutFirst returns the set without its lowest-numbered ship.
func (s shipSet) withoutFirst() shipSet { return s & (s - 1) }

// hasSeveral reports whether the set has two or more ships.
func (s shipSet) hasSeveral() bool { return s.withoutFirst() != 0 }
