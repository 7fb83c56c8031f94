package ui

import (
	"strings"
	"testing"
)

// startLeague goes to a sheet with teams and a typed handicap for everyone.
func (d *driver) startLeague(names ...string) {
	d.choose("Bowling")
	d.keys(string(rune('0'+len(names))) + "↑→↑→↓↓⏎")
	for i, name := range names {
		d.keys(name + "⏎" + string(rune('1'+i)) + "5⏎")
	}
	d.keys("⏎")
}

func TestPinEntryFindsSplitsAndMixesWithCounts(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("p70⏎")
		d.want("(8)_", "7-10 split")
		d.keys("6")
		d.want("Pin 6 is already down.")
		_, y := d.locate("╯")
		d.click(33, y+3) // The ten pin.
		d.keys("⏎⏎p7s/")
		d.want("│(8)1│   X│(7)/│")
	})
}

func TestCorrectingAnEarlierBall(t *testing.T) {
	for keys, want := range map[string]string{
		"←←←←←6⏎": "│ 6 /│ 9 -│ 5 _│",
		"←←←←←x":  "│   X│ 9 -│ 5 _│",
		"←←←←←6⎋": "│ 7 /│ 9 -│ 5 _│",
		"←6":      "│ 7 /│ 9 -│ 6 _│",
		"↓←←←-/":  "│ - /│ 6 3│",
		"←←/u":    "│ 7 /│ 9 -│ 5 _│",
		"←←←←s":   "│(7)/│ 9 -│ 5 _│",
	} {
		play(t, func(d *driver) {
			d.bowl("Ann", "Bo")
			d.keys("7/819-635" + keys)
			d.want(want, "Ann · frame 3 · ball 2")
			d.wantNo("Correcting")
		})
	}
}

func TestCorrectingTheTenthAsksForItsFillBall(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys(perfect[:9] + "72")
		d.clickOn("7 2  ")
		d.keys("/")
		d.want("Correcting Ann · frame 10 · ball 3")
		d.keys("5")
		d.want("Ann bowled 272.")
	})
}

func TestRosterRenamesAddsSkipsAndRetires(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "Bo")
		d.keys("xxb⏎Anna⏎20⏎⏎")
		d.want("▸ Anna", "+20")
		d.keys("baCy⏎⏎⏎")
		d.want("Cy · frame 1")
		d.keys("xk")
		d.want("skipped", "Bo · frame 2")
		d.keys("br")
		d.want("retired", "Cy · frame 2")
		d.keys("b↑↑b")
		d.want("Anna · frame 2")
		d.keys("uuuuuu")
		d.want("▸ Ann ")
		d.wantNo("Cy")
	})
}

func TestHandicapFromTheStoredAverage(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("ann")
		d.keys(game167)
		d.leave()
		d.choose("Bowling")
		d.keys("2↑←↓230⏎80⏎")
		d.want("[50  ]")
		d.clickOn("Start")
		d.want("+50")
	})
}

func TestBadHandicapIsExplained(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.keys("1↑→↓⏎Ann⏎lots⏎⏎")
		d.want("A handicap is a whole number from 0 to 300.")
	})
}

func TestSeriesIsRankedAndItsGamesAreNumberedInRecords(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "Bo")
		game := strings.Repeat("1181", 10)
		d.keys(game + "n" + game)
		words := strings.Join(strings.Fields(d.screen()), " ")
		if !strings.Contains(words, "Bo 90 90 180 Ann 20 20 40") {
			d.t.Errorf("want Bo above Ann:\n%s", d.screen())
		}
		d.leave()
		d.openGames()
		d.want("Game 2: Ann, Bo")
	})
}

func TestGoingOnFromAnEarlierGameAddsToTheEndOfTheSeries(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys(game167)
		for _, want := range []string{"Game 2", "Game 3"} {
			d.leave()
			d.openGames()
			d.keys("1⏎n")
			d.want(want)
			d.keys(perfect)
		}
		d.keys("⏎")
		d.want("167", "767")
		d.leave()
		d.openGames()
		d.keys("1d→⏎7⏎")
		d.want("600")
		d.wantNo("167")
	})
}

func TestNineBowlersWithHandicapsFitThroughASeries(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.startLeague(nineNames...)
		d.want("team A +15", "team B +85", "Team A 275 · Team B 220")
		for range 7 {
			d.keys(strings.Repeat(perfect, 9))
			for range 3 {
				d.want("perfect game")
				d.keys("⇥")
			}
			d.keys("n")
		}
		d.keys("p")
		d.want("Game 8", "╱1╲  ╱2╲ ╱3╲  ╱4╲ ╱5╲ ╱6╲  ╱7╲ ╱8╲ ╱9╲ ╱0╲")
	})
}

func TestLateBowlerIsAskedOnlyForWhatTheGameUses(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("xba")
		d.wantNo("Handicap", "Team")
		d.keys("Bo⏎72")
		d.want("│ 7 2│", "Ann · frame 2")
		d.leave()
		d.startLeague("Ann")
		d.keys("ba")
		d.want("Handicap", "‹ B ›")
	})
}

func TestAnyoneCanBeCalledUpAndTheOrderChanged(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann", "Bo", "Cy")
		d.keys("⇥⇥")
		d.want("▸ Cy")
		d.keys("x")
		d.want("▸ Ann")
		d.clickOn("Bo ")
		d.keys("x")
		d.want("▸ Ann")
		d.wantNo("skipped")
		d.keys("xb→→⎋")
		d.want("Bo · frame 2")
		d.leave()
		d.keys("⏎" + strings.Repeat("11", 27) + "n")
		_, bo := d.locate("▸ Bo")
		if _, ann := d.locate("  Ann"); bo > ann {
			d.t.Errorf("the next game has lost the order:\n%s", d.screen())
		}
	})
}

func TestTeamMatchAndTiesAreShownInRecordsToo(t *testing.T) {
	for _, c := range []struct {
		teams                   bool
		frame, verdict, records string
	}{
		{true, "1190", "Team B wins, 115 to 35.", "Team B, 115 to 35"},
		{true, "2111", "The teams tie at 45.", "Teams tied at 45"},
		{false, "4554", "It is a tie at 90.", "Tie at 90"},
	} {
		play(t, func(d *driver) {
			if c.teams {
				d.startLeague("Ann", "Bo")
			} else {
				d.bowl("Ann", "Bo")
			}
			d.keys(strings.Repeat(c.frame, 10))
			d.want(c.verdict, "1st")
			d.leave()
			d.openGames()
			d.want(c.records)
		})
	}
}

func TestResultsSetAGameBesideTheEarlierOnes(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys(strings.Repeat("11", 10))
		d.wantNo("Personal best", "average")
		d.keys("n" + game167)
		d.want("Personal best")
		d.keys("n" + strings.Repeat("5/", 10) + "5")
		d.want("57 over an average of 93.")
		d.leave()
		d.openGames()
		d.keys("↓⏎⇥")
		d.want("Ann bowled 167.", "Personal best")
	})
}
