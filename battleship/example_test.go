package battleship_test

import (
	"fmt"
	"log"
	"math/rand/v2"
	"slices"

	"arcade/battleship"
)

func ExampleGame() {
	rng := rand.New(rand.NewPCG(1, 2))
	var classic battleship.Rules
	first := battleship.RandomFleet(classic, rng)
	second := battleship.RandomFleet(classic, rng)
	game, err := battleship.NewGame(classic, first, second)
	if err != nil {
		log.Fatal(err)
	}
	destroyer, _ := game.Fleet(battleship.Second).Find(battleship.Destroyer)
	for target := range destroyer.Cells().All() {
		turn, err := game.Fire(target)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(turn.Shots[0].Outcome)

		// The other side replies.
		if _, err := game.Fire(game.Intel(battleship.Second).Untried().First()); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(game.Intel(battleship.First).Afloat(), "afloat")
	// Output:
	// hit
	// sunk
	// 4 afloat
}

// A ship that is turned at an edge sticks out, and is slid back onto the board.
func ExampleVariant_Clamp() {
	carrier := battleship.Placement{Ship: battleship.Carrier, Bow: battleship.CellAt(0, 9)}
	fmt.Println(carrier)
	carrier.Down = true
	fmt.Println(battleship.Classic.Clamp(carrier))
	// Output:
	// Carrier A10 across
	// Carrier A6 down
}

func ExampleFleet_With() {
	fleet := battleship.Fleet{{Ship: battleship.Carrier, Bow: battleship.CellAt(0, 1)}}
	cruiser := battleship.Placement{Ship: battleship.Cruiser, Bow: battleship.CellAt(2, 0), Down: true}
	_, err := fleet.With(cruiser, battleship.Rules{})
	fmt.Println(err)
	// Output: the Cruiser would overlap the Carrier
}

// A Destroyer sunk between two hits could lie either way, until its neighbour
// is accounted for.
func ExampleIntel_Wrecks() {
	intel := battleship.Intel{}.
		With(battleship.Shot{Cell: battleship.CellAt(0, 0), Outcome: battleship.Hit}).
		With(battleship.Shot{Cell: battleship.CellAt(2, 0), Outcome: battleship.Hit}).
		With(battleship.Shot{Cell: battleship.CellAt(1, 0), Outcome: battleship.Sunk, Ship: battleship.Destroyer})
	fmt.Printf("%v\n", slices.Collect(intel.Wrecks().All()))

	intel = intel.With(battleship.Shot{Cell: battleship.CellAt(0, 1), Outcome: battleship.Miss})
	fmt.Printf("%v\n", slices.Collect(intel.Wrecks().All()))
	// Output:
	// [B1]
	// [A1 B1]
}
