package ui

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"arcade/battleship"
)

// enemyFleet reads the computer's fleet from the latest saved battle.
func (d *driver) enemyFleet() battleship.Fleet {
	d.t.Helper()
	if err := d.root.arcade.store.Flush(); err != nil {
		d.t.Fatal(err)
	}
	files, _ := filepath.Glob(filepath.Join(d.dir, "saves", "battleship-*.json"))
	data, err := os.ReadFile(files[len(files)-1])
	var file struct {
		Game struct{ Fleets [2]battleship.Fleet }
	}
	if err != nil || json.Unmarshal(data, &file) != nil {
		d.t.Fatalf("the save is %s: %v", data, err)
	}
	return file.Game.Fleets[battleship.Second]
}

// sink fires the given number of misses, and then at every cell of a fleet.
func (d *driver) sink(fleet battleship.Fleet, misses int) {
	water := slices.Collect(battleship.Classic.Board().Minus(fleet.Cells()).All())
	for _, c := range append(water[:misses], slices.Collect(fleet.Cells().All())...) {
		d.keys(c.String() + "⏎")
	}
}

// winIn plays a game against the last opponent, and wins it in the given number of shots.
func (d *driver) winIn(shots int) {
	d.setUpBattle()
	d.clickOn("[ Gull")
	d.keys(stacked + "⏎")
	fleet := d.enemyFleet()
	d.sink(fleet, shots-fleet.Cells().Len())
}

func TestTheEndingSaysWhatWasNotableAndRecordsKeepsTheTrend(t *testing.T) {
	play(t, func(d *driver) {
		for _, game := range []struct {
			shots int
			said  []string
		}{
			{40, []string{"New star", "Skill "}},
			{44, []string{"2 wins in a row, your most yet."}},
			{30, []string{"A new best: 30 shots, from 40."}},
			{20, []string{"A new best: 20 shots, from 30."}},
		} {
			d.winIn(game.shots)
			d.want(game.said...)
			if game.shots != 40 {
				d.wantNo("a win without help")
			}
			d.leave()
		}
		d.openGames()
		d.keys("→")
		d.want("4-0", "4 (4)", "33.5 ↓", "% ↑")
		d.keys("⏎")
		d.want("Won in 20", "Won in 44", "1 of 4")
		_, y := d.locate("Won in 20")
		line := strings.Fields(strings.Split(d.screen(), "\n")[y])
		d.keys("⏎")
		d.want("The end, after 20 shots", "Skill "+line[len(line)-2])
	})
}

func TestTwoPlayersHaveNamesTakeTurnsToStartAndKeepScore(t *testing.T) {
	play(t, func(d *driver) {
		d.setUpBattle()
		d.keys("↓↓↓↓↓↓↓⏎Max⏎max⏎⏎")
		d.want("The two players need different names.")
		d.keys("⌫⌫⌫Ann⏎⏎")
		d.want("Max: place your Carrier")
		d.keys("s⏎")
		d.want("Pass the keyboard to Ann.")
		d.keys("rs⏎rr→⏎")
		d.want("Ann wins", "In all: Ann 1, Max 0")
		d.keys("r")
		d.want("Ann: place your Carrier")
		d.keys("s⏎rs⏎ra1⏎rr→⏎")
		d.want("In all: Ann 2, Max 0")
		d.leave()

		d = launch(d.t, d.dir)
		d.startTwoPlayers()
		d.want("Max: place your Carrier")
		d.leave()
		d.openGames()
		d.keys("→")
		d.want("Ann v Max", "2-0")
	})
}

// loseToAdmiral resigns a number of games with the same fleet, and stays at the end of the last game.
func (d *driver) loseToAdmiral(games int) {
	d.setUpBattle()
	d.clickOn("[ Admiral")
	for game := range games {
		if game > 0 {
			d.keys("r") // Rematch.
		}
		d.keys(stacked + "⏎a1⏎r→⏎")
	}
}

func TestAdmiralShowsItsHandAndForgetsWhenTold(t *testing.T) {
	play(t, func(d *driver) {
		d.loseToAdmiral(1)
		d.wantNo("Your habits")
		for range 3 {
			d.keys("r" + stacked + "⏎a1⏎r→⏎")
		}
		d.want(`Admiral: "You put ships`)
		d.tick()
		d.keys("←⏎")
		d.want("your last 4 classic fleets", "You put ships where they were", "100")
		d.keys("fy⏎")
		d.want("your last 4")
		d.keys("f→⏎")
		d.want("Admiral knows none")
		d.keys("⎋")
		d.leave()

		d = launch(d.t, d.dir)
		d.loseToAdmiral(1)
		d.wantNo("Your habits")
		d.leave()
		d.openGames()
		d.keys("→")
		d.want("0-5")
		d.keys("m")
		d.want("your last classic fleet")
	})
}

func TestAdmiralKeepsEachVariantsFleetsApart(t *testing.T) {
	play(t, func(d *driver) {
		d.loseToAdmiral(3)
		d.leave()
		d.setUpBattle()
		d.chooseVariant("Quick")
		d.clickOn("[ Admiral")
		d.keys("pppp⏎a1⏎r→⏎")
		d.wantNo("Your habits")
		d.leave()
		d.openGames()
		d.keys("→↓m")
		d.want("your last quick fleet")
	})
}

func TestAdmiralUsesWhatItHasLearntInAGame(t *testing.T) {
	play(t, func(d *driver) {
		d.loseToAdmiral(3)
		d.keys("r" + stacked + "⏎" + sweepKeys()[:5*25])
		d.want("You lose", `Admiral: "You`)
	})
}

func TestAWinOffersTheNextRivalFirst(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.winIn(17)
		d.want("Take on Crab", "Play again")
		d.tick()
		d.keys("⏎" + stacked + "⏎")
		d.want("Crab · turn 1")
		d.keys("r→⏎")
		d.wantNo("Take on")
	})
}
