package lane_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
)

func ExampleRoll() {
	pocket := lane.Line{Stand: 20, Aim: 17, Hook: -4}
	fmt.Println(lane.Roll(bowling.FullRack, pocket.Perfect()).Pins, "pins")
	// Output: 10 pins
}

// A result's ball goes straight onto a sheet.
func ExampleBowl() {
	rng := rand.New(rand.NewPCG(1, 2))
	var game bowling.Game
	for !game.Complete() {
		standing := game.Current().Rack().Pins
		_, throw := lane.Bowl(bowling.Pro, standing, rng)
		if err := game.Roll(lane.Roll(standing, throw).Ball); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Finished(), "frames")
	// Output: 10 frames
}
