package bowling_test

import (
	"errors"
	"fmt"
	"log"

	"arcade/bowling"
)

// A strike has no total until two more balls have been thrown.
func ExampleGame_Totals() {
	var game bowling.Game
	for _, pins := range []bowling.Pins{10, 7, 3, 9, 0} {
		if err := game.Roll(bowling.Ball{Pins: pins}); err != nil {
			log.Fatal(err)
		}
		fmt.Println(&game, game.Totals(), "max", game.Max())
	}
	// Output:
	// X [] max 300
	// X 7 [] max 280
	// X 7/ [20] max 280
	// X 7/ 9 [20 39] max 269
	// X 7/ 9- [20 39 48] max 258
}

// A foul counts as a ball, so ten pins after one are a spare.
func ExampleBall_foul() {
	var game bowling.Game
	for _, ball := range []bowling.Ball{{Foul: true}, {Pins: 10}} {
		if err := game.Roll(ball); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(&game)
	// Output: F/
}

func ExampleTooManyPinsError() {
	var game bowling.Game
	if err := game.Roll(bowling.Ball{Pins: 7}); err != nil {
		log.Fatal(err)
	}
	err := game.Roll(bowling.Ball{Pins: 4})
	fmt.Println(err)
	if tooMany, ok := errors.AsType[bowling.TooManyPinsError](err); ok {
		fmt.Println("choose from 0 to", tooMany.Standing)
	}
	// Output:
	// frame 1: only 3 pins are standing
	// choose from 0 to 3
}

func ExampleSession() {
	session, err := bowling.NewSession(bowling.Setup{Players: []bowling.Player{{Name: "Ann"}, {}}})
	if err != nil {
		log.Fatal(err)
	}
	for _, pins := range []bowling.Pins{7, 2, 10, 4} {
		if err := session.Play(bowling.Roll{Ball: bowling.Ball{Pins: pins}}); err != nil {
			log.Fatal(err)
		}
	}
	session.Undo()
	for _, standing := range session.Standings() {
		fmt.Println(standing.Place, standing.Label(), standing.Game.Score())
	}
	// Output:
	// 1 Player 2 10
	// 2 Ann 9
}
