package ai_test

import (
	"fmt"
	"math/rand/v2"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// The shooter is given the answers so far, never the fleet.
func ExampleComputer_Shoot() {
	rng := rand.New(rand.NewPCG(1, 2))
	fleet := battleship.RandomFleet(battleship.Rules{}, rng)
	var intel battleship.Intel
	for intel.Afloat() > 0 {
		target := ai.Computer{Level: ai.Hard}.Shoot(intel, 1, rng)[0]
		intel = intel.With(fleet.Answer(target, intel))
	}
	fmt.Println(intel.Hits().Len(), "hits")
	// Output: 17 hits
}

// After a hit in a corner and a miss beside it, the ship can only lie one way.
func ExampleOddsFor() {
	intel := battleship.Intel{}.
		With(battleship.Shot{Cell: battleship.CellAt(0, 0), Outcome: battleship.Hit}).
		With(battleship.Shot{Cell: battleship.CellAt(1, 0), Outcome: battleship.Miss})
	odds := ai.OddsFor(intel)
	best := odds.Best(intel.Untried())
	fmt.Printf("%s %.0f%%\n", best, 100*odds[best])
	// Output: A2 100%
}
