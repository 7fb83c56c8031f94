package ui

import (
	"strings"
	"testing"

	"arcade/battleship"
)

func (d *driver) twoPlayers() {
	d.setUpBattle()
	d.clickOn("Two players")
}

// shipCells counts the cells of small grids that show a ship.
func (d *driver) shipCells() int {
	cells := 0
	for line := range strings.Lines(d.screen()) {
		for i, part := range strings.Split(line, "│") {
			if i%2 == 1 {
				cells += strings.Count(part, "■")
			}
		}
	}
	return cells
}

func (d *driver) wantShipCells(want int) {
	d.t.Helper()
	if got := d.shipCells(); got != want {
		d.t.Fatalf("%d cells show a ship, want %d:\n%s", got, want, d.screen())
	}
}

func TestTwoPlayersNeverSeeEachOthersFleet(t *testing.T) {
	play(t, func(d *driver) {
		resume := func(listed string) {
			d.leave()
			d.clickOn(listed)
			d.wantShipCells(0)
		}
		d.twoPlayers()
		d.keys(stacked + "⏎⏎⏎")
		d.want("Pass the keyboard to Player 2.")
		d.wantShipCells(0)
		d.keys("r")
		d.wantShipCells(0)
		d.keys("22222" + stacked)
		resume("placing ships")
		d.want("Pass the keyboard to Player 2.")
		d.keys("r⏎⏎")
		d.want("Pass the keyboard to Player 1.")
		d.wantShipCells(0)
		d.keys("r")
		d.want(" 1  ■ ■ ■ ■ ■ ·")
		d.wantShipCells(17)
		d.keys("a6⏎⏎ 5")
		d.want("Player 1 fires at A6: hit.", "Pass the keyboard to Player 2.")
		d.wantShipCells(0)
		resume("turn 1")
		d.keys("r")
		d.want("turn 1", " 6 (✕)■ ■ ■ ■ ·")
		d.wantShipCells(16)
	})
}

func TestSalvoIsAnsweredOnlyOnceItIsWhole(t *testing.T) {
	play(t, func(d *driver) {
		d.setUpBattle()
		d.keys("↑↑↑⏎↑↑↑↑↑⏎s⏎")
		d.want("enter mark")
		d.keys("a1⏎b2⏎")
		d.want("Marked 2 of 5: B2", "enter unmark")
		d.keys("⏎c3⏎d4⏎e5⏎f6")
		d.want("Your shot 5 of 5: F6", "enter fire")
		d.keys("⏎")
		d.want("You fire: A1 ", ", F6 ", "The enemy fires: ", "turn 2")
		d.wantNo("B2")
		d.keys("a2⏎a3⏎u")
		d.want("Your shot 2 of", "+", "turn 2")
		d.wantNo("assisted")
	})
}

func TestShipsThatMayNotTouchAreRefused(t *testing.T) {
	play(t, func(d *driver) {
		d.setUpBattle()
		d.keys("↑→↓⏎p266666p")
		d.want("Not placed: the Battleship would touch the Carrier.")
	})
}

func TestOddsAndTakingBackMarkTheGameAssisted(t *testing.T) {
	for keys, want := range map[string]string{"o": "Best: ", "e5⏎u": "turn 1"} {
		play(t, func(d *driver) {
			d.battle()
			d.keys(keys)
			d.want(want, "assisted")
			d.sweep()
			d.want("You win")
			d.leave()
			d.choose("Records")
			d.keys("→")
			if row := strings.Join(strings.Fields(d.screen()), " "); !strings.Contains(row, "Easy classic 1 0 0 (0) - ") {
				d.t.Errorf("want a win that sets no best:\n%s", d.screen())
			}
		})
	}
}

func TestReviewStepsThroughAFinishedGame(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.sweep()
		d.keys("v")
		d.want("You, shot 1 of", "(A1) miss. Hit chance 8%. Best then: [", "Worst shots", "Admiral", "not proof of best play")
		d.keys("→→←⇥")
		d.want("Enemy, shot 2 of")
		d.keys("⎋")
		d.want("Rematch")
	})
}

func TestReviewOfAGameWithNoWorstShotFits(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.keys("o")
		for !d.shows("game over") {
			_, advice, _ := strings.Cut(d.screen(), "Best: ")
			d.keys(strings.TrimRight(strings.Fields(advice)[0], ",.") + "⏎")
		}
		d.keys("v")
		d.want("Each was the best.", "esc back")
		d.wantNo("…")
	})
}

func TestEveryLevelFinishesEveryOption(t *testing.T) {
	for _, level := range []string{"Easy", "Normal", "Hard", "Admiral"} {
		for _, option := range []string{"↑⏎", "↑↑⏎", "↑↑↑⏎"} {
			play(t, func(d *driver) {
				d.setUpBattle()
				d.keys(option)
				d.clickOn("[ " + level)
				d.keys("s⏎")
				for c := battleship.Cell(0); c < battleship.CellCount && d.root.screen.Info().Keys[0].Help().Desc != "rematch"; c++ {
					d.keys(c.String() + "⏎")
				}
				d.want(level, "accuracy")
				d.leave()
				d.choose("Records")
				d.want("You v "+level, "1 of 1")
			})
		}
	}
}
