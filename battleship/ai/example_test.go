package ai_test

import (
	"fmt"
	"math/rand/v2"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// The shooter is given the answers so far, never the fleet.
func ExampleLevel_Shoot() {
	rng := rand.New(rand.NewPCG(1, 2))
	fleet := battleship.RandomFleet(rng)
	var intel battleship.Intel
	for intel.Afloat() > 0 {
		intel = intel.With(fleet.Answer(ai.Easy.Shoot(intel, rng), intel))
	}
	fmt.Println(intel.Hits().Len(), "hits")
	// Output: 17 hits
}
