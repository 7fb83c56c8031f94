package ai_test

import (
	"math/rand/v2"

	"arcade/battleship"
)

var (
	classic = battleship.Rules{Variant: battleship.Classic}
	quick   = battleship.Rules{Variant: battleship.Quick}
	russian = battleship.Rules{Variant: battleship.Russian}
)

func newRNG(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }
