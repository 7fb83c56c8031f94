package ui

import (
	"testing"

	"arcade/battleship"
)

func TestEnterAloneReachesTheFirstBallAgainstGull(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("The lane")
		d.keys("⏎")
		d.want("Player 1", "enter throw", `Gull: "Is there food?"`)
		d.keys("⏎")
		d.wantNo("Is there food?")
	})
}

func TestAWinOnTheLaneEarnsAStarAndOffersTheNextRival(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("The lane")
		d.keys("⏎")
		for !d.shows("· complete") {
			d.keys("a⏎")
		}
		d.want("New star", "t Take on Crab", "Were we playing?")
		d.keys("t")
		d.want("Crab", "frame 1")
		d.keys("⎋")
		d.choose("The lane")
		d.want("─ Crab ─", "★")
		d.keys("⎋")
		d.choose("Records")
		d.want("Lane ★", "Sea  ☆☆☆", "High game on the lane")
	})
}

func TestAWinAtSeaEarnsAStarAndParrotCopiesTheFleet(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Battleship")
		d.keys("⏎⏎⏎⏎⏎⏎⏎⏎⏎")
		d.want("Gull's waters", `Gull: "Is there food?"`)
		for c := battleship.Cell(0); !d.shows("game over"); c++ {
			d.keys(c.String() + "⏎")
		}
		d.want("You win", "New star", "t Take on Crab")
		d.keys("⎋")
		d.choose("Battleship")
		d.want("─ Crab ─")
		d.keys("↓⏎s⏎")
		for _, cell := range []string{"a1", "b1", "c1", "d1", "e1"} { // Enter alone puts the Carrier here.
			d.keys(cell + "⏎")
		}
		d.want("sunk the Carrier", `Parrot: "I was about to do that."`)
	})
}

func TestASecondLossBringsAHint(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Battleship")
		d.keys("⏎⏎↓⏎s⏎r→⏎")
		d.want("You lose", "Sideways wins.")
		d.wantNo("edges")
		d.keys("ps⏎r→⏎")
		d.want("edges")
	})
}

func TestABallCanBeReplayedAfterPracticeStartsAgain(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("The lane")
		d.clickOn("Practice")
		d.keys("a⏎ nr")
		d.want("Slow replay")
	})
}
