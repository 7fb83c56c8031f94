package lane_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
)

func ExampleOil_Roll() {
	oil := lane.Oil{Pattern: lane.House}
	shot := lane.Shot{Line: lane.Line{Stand: 27, Aim: 17, Hook: -4}}
	outcome := oil.Roll(bowling.FullRack, shot.Perfect(oil.Pattern), false)
	fmt.Println(outcome.Pins, "pins")
	// Output: 10 pins
}

// A computer bowls a whole game. Each outcome's ball goes straight onto the sheet,
// and each throw wears the oil.
func ExampleComputer_Bowl() {
	rng := rand.New(rand.NewPCG(1, 2))
	pro := lane.Computer{Skill: bowling.Pro}
	oil := &lane.Oil{Pattern: lane.House}
	var game bowling.Game
	for !game.Complete() {
		standing := game.Current().Rack().Pins
		shot, timing := pro.Bowl(oil, standing, rng)
		throw := shot.Throw(oil.Pattern, timing, rng)
		outcome := oil.Roll(standing, throw, false)
		if err := game.Roll(outcome.Ball); err != nil {
			log.Fatal(err)
		}
		oil = oil.After(throw)
	}
	fmt.Println(game.Finished(), "frames")
	// Output: 10 frames
}
