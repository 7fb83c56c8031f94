package solitaire_test

import (
	"fmt"
	"time"

	"arcade/battleship/solitaire"
)

func ExampleDaily() {
	puzzle, _ := solitaire.Daily(time.Date(2026, 12, 28, 0, 0, 0, 0, time.UTC))
	fmt.Println(puzzle.Steps(puzzle.Given, solitaire.Counting)[0].Reason)
	// Output: Column A already has its 1.
}
