package ui

import (
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"

	"arcade/battleship"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

func (d *driver) startTwoPlayers() {
	d.setUpBattle()
	d.clickOn("Two players")
	d.clickOn("Start")
}

// afloat says which of the two boards show a ship that is not sunk.
type afloat struct{ small, main bool }

// findShipsAfloat draws the screen in the smallest window and without colour, and looks on each
// board for the glyphs that only a ship afloat has.
func (d *driver) findShipsAfloat() (on afloat) {
	d.settle()
	f := kit.Frame{Size: kit.Size{Width: 80, Height: 22}, Theme: kit.NewTheme(kit.Look{})}
	mainLeft := 40
	for y, line := range strings.Split(ansi.Strip(d.root.screen.View(f).String()), "\n") {
		if at := strings.LastIndex(line, " A   B   C"); at >= 0 {
			mainLeft = text.Width(line[:at])
		}
		on.small = on.small || y <= battleship.BoardSize && strings.ContainsAny(ansi.Cut(line, 0, 30), "■◆●")
		on.main = on.main || strings.ContainsAny(ansi.Cut(line, mainLeft, 80), "■◆●")
	}
	return on
}

func (d *driver) wantAfloat(want afloat) {
	d.t.Helper()
	if got := d.findShipsAfloat(); got != want {
		d.t.Fatalf("ships show on %+v, want %+v:\n%s", got, want, d.screen())
	}
}

func TestTwoPlayersNeverSeeEachOthersFleet(t *testing.T) {
	play(t, func(d *driver) {
		resume := func(listed string) {
			d.leave()
			d.clickOn(listed)
			d.wantAfloat(afloat{})
		}
		d.startTwoPlayers()
		d.keys(stacked + "⏎⏎⏎")
		d.want("Pass the keyboard to Player 2.")
		d.wantAfloat(afloat{})
		d.keys("r")
		d.want("0 of 5 placed")
		d.keys("22222" + stacked)
		resume("placing ships")
		d.want("Pass the keyboard to Player 2.")
		d.keys("r⏎⏎")
		d.want("Pass the keyboard to Player 1.")
		d.wantAfloat(afloat{})
		d.keys("r")
		d.want("Player 1's fleet")
		d.wantAfloat(afloat{small: true})
		d.keys("a6⏎⏎ 5")
		d.want("Player 1 fires at A6: hit.", "Pass the keyboard to Player 2.")
		d.wantAfloat(afloat{})
		resume("turn 1")
		d.keys("r")
		d.want("turn 1", "Player 1 fires at A6: hit.")
		d.wantAfloat(afloat{small: true})
	})
}

func TestSalvoIsAnsweredOnlyOnceItIsWhole(t *testing.T) {
	play(t, func(d *driver) {
		d.setUpBattle()
		d.keys("↑↑↑⏎↓↓↓⏎s⏎")
		d.want("enter mark")
		d.keys("a1⏎b2⏎")
		d.want("Marked 2 of 5: B2", "enter unmark")
		d.keys("⏎c3⏎d4⏎e5⏎f6")
		d.want("Your shot 5 of 5: F6", "enter fire")
		d.keys("⏎")
		d.want("You: ", " in 5.", "Gull: ", "turn 2")
		d.resize(120, 40)
		d.want("You fire: A1 ", ", F6 ", "Gull fires: ")
		d.wantNo("B2")
		d.keys("a2⏎a3⏎u")
		d.want("Your shot 2 of", "turn 2")
		d.wantNo("assisted")
	})
}

func TestShipsThatMayNotTouchAreRefused(t *testing.T) {
	play(t, func(d *driver) {
		d.setUpBattle()
		d.keys("↑→↓⏎p866666p")
		d.want("Not placed: the Battleship would", "touch the Carrier.")
	})
}

func TestOddsAndTakingBackMarkTheGameAssisted(t *testing.T) {
	for keys, want := range map[string]string{"o→⏎": "Best: ", "e5⏎u": "turn 1"} {
		play(t, func(d *driver) {
			d.battle()
			d.keys(keys)
			d.want(want, "assisted")
			d.sweep()
			d.want("You win")
			d.leave()
			d.openGames()
			d.keys("→")
			if row := strings.Join(strings.Fields(d.screen()), " "); !strings.Contains(row, "Gull 1-0 0 (0) - - - ") {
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
		d.want("Shot 1 of", "You: A1 miss, chance 8%.", "Best then: ")
		d.want("Worst shots", "Par ", "not proof", " 21 ", "**")
		d.keys("→→←⇥")
		d.want("Shot 2 of", "Gull: ")
		d.keys("⎋")
		d.want("Play again")
	})
}

func TestNumpadShufflesAndGetsRoundTheReview(t *testing.T) {
	play(t, func(d *driver) {
		d.place()
		d.keys("*-")
		d.want("4 of 5 placed")
		d.keys("*⏎")
		d.sweep()
		d.keys("v+")
		d.wantNo("Shot 1 of")
		d.keys("*")
		d.want("Gull: ")
		d.keys("⏎")
		d.want("Play again")
	})
}

func TestReviewOfAGameWithNoWorstShotFits(t *testing.T) {
	play(t, func(d *driver) {
		d.battle()
		d.keys("o→⏎")
		for !d.shows("game over") {
			_, advice, _ := strings.Cut(d.screen(), "Best: ")
			d.keys(strings.TrimRight(strings.Fields(advice)[0], ",.") + "⏎")
		}
		d.keys("v")
		d.want("No miss was a mistake.", "esc back")
		d.wantNo("…")
	})
}

func TestEveryLevelFinishesEveryOption(t *testing.T) {
	t.Parallel()
	for _, level := range []string{"Gull", "Crab", "Parrot", "Heron", "Octopus", "Shark", "Admiral"} {
		for _, option := range []string{"↑⏎", "↑↑⏎", "↑↑↑⏎"} {
			play(t, func(d *driver) {
				d.setUpBattle()
				d.keys(option)
				d.clickOn("[ " + level)
				d.keys("s⏎")
				offersRematch := func() bool { return d.root.screen.Info().Keys[0].Help().Desc == "rematch" }
				for c := battleship.Cell(0); c < battleship.CellCount && !offersRematch(); c++ {
					d.keys(c.String() + "⏎")
				}
				d.want(level, "% hit")
				d.leave()
				d.openGames()
				d.want("You v "+level, "1 of 1")
			})
		}
	}
}

func TestWaterThatCannotHoldAShipIsMarkedAndCostsNoTurn(t *testing.T) {
	play(t, func(d *driver) {
		d.setUpBattle()
		d.keys("↑→↓⏎s⏎?")
		d.want("Ships may not touch")
		d.wantNo("Ships may touch")
		d.keys("⎋")
		c := battleship.Cell(0)
		for ; !d.shows("╱╱"); c++ {
			d.keys(c.String() + "⏎")
		}
		turn := d.root.screen.Info().Status
		d.keys((c-1).Shift(1, 1).String() + "⏎")
		d.want("cannot hold a ship", turn)
	})
}
