package ui

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/dates"
)

func today() dates.Date { return dates.Of(time.Now().UTC()) }

// playDailySeas plays the daily sea on successive days, and sinks each day's fleet in the given number
// of shots. A 0 skips that day. The driver ends at the last day's result.
func (d *driver) playDailySeas(shots ...int) {
	for day, n := range shots {
		if day > 0 {
			d.keys("⎋")
			time.Sleep(24 * time.Hour) // On synctest's clock.
		}
		if n > 0 {
			d.choose("Daily sea")
			d.sink(match.DailyFleet(today()), n-17)
		}
	}
}

func TestTheDailySeaHasNoHelpAndCanBeContinued(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Daily sea")
		d.want("Saturday 1 January 2000", "Nobody fires back")
		d.wantNo("odds", "take back", "Your fleet")
		d.keys("a1⏎b1⏎o")
		d.want("played without", "the odds, and every shot stands.", "shot 3")
		d.keys("u")
		d.want("every shot stands", "shot 3")
		d.leave()
		d.want("Saturday 1 Jan 2000")

		d = launch(d.t, d.dir)
		d.choose("Daily sea")
		d.want("shot 3")
		d.wantNo("second try")
	})
}

func TestTheDailyResultIsKeptAndCanBeSharedWithoutTheShips(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.playDailySeas(30, 0, 70, 20)
		d.want("You beat par!", "20 shots, ", " under par ", "streak 2, best 2", " 1★", " 3●", " 4★")
		exitMessage := d.root.arcade.env.ExitMessage
		wantLines := []string{
			`^Daily sea 2000-01-04: 20 shots, [\d.]+ under par \(\d\d\.\d\)`,
			`Skill \d+%, streak 2`,
			`[🟩🟨🟥]{10}$`,
		}
		if !regexp.MustCompile(strings.Join(wantLines, `\n`)).MatchString(exitMessage) {
			d.t.Errorf("the lines to share are %q", exitMessage)
		}
		result := d.screen()
		d.leave()

		d = launch(d.t, d.dir)
		d.choose("Daily sea")
		d.wantScreen(result)
		d.keys("v⇥")
		d.want("Shot 1 of 20", "Par       40 shots")
		d.keys("⎋")
		d.leave()
		d.openGames()
		d.want("20 shots, par ")
		d.keys("→")
		d.want("Daily sea", "3-0", "2 (2)", "40.0")
	})
}

func TestDiscardingADailySeaGivesNoFreshStart(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Daily sea")
		d.keys("a1⏎⎋d→⏎")
		d.playDailySeas(17)
		d.want("A second try does not count.")
		d.wantNo(" 1★")
	})
}

func TestTheDailySeaFollowsThePlayersCalendar(t *testing.T) {
	play(t, func(d *driver) {
		d.root.arcade.env.Zone = time.FixedZone("west", -5*60*60)
		d.choose("Daily sea")
		d.want("Friday 31 December 1999")
	})
}

func TestParIsRacedFromTheFirstShot(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		par := match.DailyPar(today())
		d.choose("Daily sea")
		d.want(fmt.Sprintf("Par %.1f · %d shots to beat it", par, int(par)), "Your shot: E5")
		water := slices.Collect(battleship.Classic.Board().Minus(match.DailyFleet(today()).Cells()).All())
		for _, c := range water[:int(par)-1] {
			d.keys(c.String() + "⏎")
		}
		d.want("1 shot to beat it")
		d.keys(water[int(par)].String() + "⏎")
		d.want("out of reach today")
		d.sink(match.DailyFleet(today()), 0)
		d.want("Fleet sunk!", " over par ")
		d.wantNo("You beat par!")
	})
}

func TestTheMenuSaysHowTodaysSeaStands(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.want("└ waiting  ")
		d.playDailySeas(30, 25, 0)
		d = launch(d.t, d.dir)
		d.want("└ waiting, streak 2")
		d.choose("Daily sea")
		d.keys("⏎⎋")
		d.want("└ begun, streak 2")
		d.choose("Daily sea")
		d.sink(match.DailyFleet(today()), 0)
		d.keys("⎋")
		d.want("└ done 1", ", streak 3")

		time.Sleep(24 * time.Hour)
		d.choose("Daily sea")
		d.keys("r→⏎⎋")
		d.want("└ resigned  ")
	})
}

func TestADailySeaIsOpenInOneWindowAtATime(t *testing.T) {
	for name, keys := range map[string]string{"before the first shot": "", "after it": "⏎"} {
		t.Run(name, func(t *testing.T) {
			play(t, func(d *driver) {
				d.choose("Daily sea")
				d.keys(keys)
				other := launch(d.t, d.dir)
				other.choose("Daily sea")
				other.want("open in another arcade window")

				d.keys("r→⏎")
				d.leave()
				other.choose("Daily sea")
				other.want("It got away")
			})
		})
	}
}

func TestAWindowThatWasAlreadyOpenKnowsOfADiscardedTry(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		other := launch(d.t, d.dir)
		d.choose("Daily sea")
		d.keys("⏎⎋d→⏎")
		d.leave()
		other.playDailySeas(17)
		other.want("A second try does not count.")
		other.wantNo("You beat par!")
		if lines := other.root.arcade.env.ExitMessage; !strings.Contains(lines, "second try") {
			d.t.Errorf("the lines to share are %q", lines)
		}
		other.keys("⎋")
		other.want("└ done, second try")
	})
}

func TestTheLinesToShareGiveNoCellAfterASweep(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.root.arcade.env.ASCII = true
		d.choose("Daily sea")
		last := slices.Max(slices.Collect(match.DailyFleet(today()).Cells().All()))
		for c := range last + 1 {
			d.keys(c.String() + "⏎")
		}
		d.want(fmt.Sprint(int(last)+1, " shots, "))
		want := regexp.MustCompile(`^Daily sea 2000-01-01: over [2468]0 shots, par [\d.]+\nSkill \d+%\n\[#*\+*\.*\]$`)
		if lines := d.root.arcade.env.ExitMessage; !want.MatchString(lines) {
			d.t.Errorf("the lines to share are %q", lines)
		}
	})
}

func TestAFirstTryThatIsBroughtBackAfterASecondDoesNotCount(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.choose("Daily sea")
		d.keys("⏎⎋d→⏎")
		d.choose("Daily sea")
		d.keys("r→⏎⎋") // Resigning shows the fleet.
		d.keys("u")
		d.want("Undid the deletion")
		d.leave()
		if err := os.Remove(d.files("history/*.json")[0]); err != nil { // No trace of the second try is left.
			d.t.Fatal(err)
		}
		d = launch(d.t, d.dir)
		d.keys("⏎")
		d.sink(match.DailyFleet(today()), 0)
		d.want("A second try does not count.")
	})
}
