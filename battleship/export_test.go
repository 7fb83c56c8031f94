package battleship

// This file gives the tests in package battleship_test the unexported names that they check.

func (g *Game) AfterTurns(n int) *Game { return g.afterTurns(n) }

type CollisionError = collisionError

var (
	ErrOffBoard     = errOffBoard
	ErrShipRepeated = errShipRepeated
	ErrVolleySize   = errVolleySize
)
