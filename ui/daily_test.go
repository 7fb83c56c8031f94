package ui

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/battleship/solitaire"
	"arcade/ui/internal/dates"
)

func today() dates.Date { return dates.Of(time.Now().UTC()) }

// solveSea finishes today's sea, after so many misses.
func (d *driver) solveSea(misses int) {
	puzzle, fleet := solitaire.Daily(today().Time())
	ships := fleet.Cells()
	water := puzzle.Variant.Board().Minus(ships).Minus(puzzle.Given.Water)
	for _, p := range fleet {
		water = water.Minus(battleship.Rules{NoTouch: true}.Keepout(p))
	}
	for _, c := range slices.AppendSeq(slices.Collect(water.All())[:misses], ships.Minus(puzzle.Given.Ships).All()) {
		d.keys(c.String() + "⏎")
	}
}

// aShot returns the keys that fire at one of today's ships.
func aShot() string {
	puzzle, fleet := solitaire.Daily(today().Time())
	return fleet.Cells().Minus(puzzle.Given.Ships).First().String() + "⏎"
}

// skipped stands for a day on which the sea is not played.
const skipped = -1

// playDailySeas solves the daily sea on successive days, each with some misses. The driver ends at the
// last day's result.
func (d *driver) playDailySeas(misses ...int) {
	for day, n := range misses {
		if day > 0 {
			d.keys("⎋")
			time.Sleep(24 * time.Hour) // On synctest's clock.
		}
		if n != skipped {
			d.choose("Daily sea")
			d.solveSea(n)
		}
	}
}

// openThursdaysSea opens the sea of 31 December 2026. It gives G3, H3 and E9 as ships and H5 as water:
// Carrier B5 across, Battleship F7 across, Cruiser C9 across, Submarine G3 across, Destroyer C7 across.
func (d *driver) openThursdaysSea() {
	time.Sleep(time.Until(dates.Date("2026-12-31").Time()))
	d.choose("Daily sea")
}

func TestASeaExplainsItselfAndKeepsItsMissesAndPencilMarks(t *testing.T) {
	play(t, func(d *driver) {
		d.openThursdaysSea()
		d.want("Thursday 31 December 2026", "Classic, tricky", "Each number counts", "No misses")
		d.wantNo("odds", "take back", "(3)")
		d.keys("⏎") // One Enter too many from the menu costs nothing.
		d.want("already been tried", "No misses")
		d.keys("a1⏎b1wi3⏎")
		d.want("1 miss", "~~", "(3)", "Submarine sunk")
		d.wantNo("Each number counts")
		d.leave()
		d.want("Thursday 31 Dec 2026")

		d = launch(d.t, d.dir)
		d.choose("Daily sea")
		d.keys("b1⏎")
		d.want("B1 is pencilled in", "1 miss")
		d.wantNo("second try")
	})
}

func TestACountPencilsTheRestOfItsLine(t *testing.T) {
	marks := func(d *driver) int { return strings.Count(d.screen(), "~~") }
	play(t, func(d *driver) {
		d.openThursdaysSea()
		for _, step := range []struct {
			keys  string
			marks int
		}{
			{"j1→w", 10},  // Row 1.
			{"↓0", 16},    // Row 2, which has four shaded cells.
			{"←w", 15},    // J2 alone is rubbed out.
			{"a0↓⏎", 23},  // Column A.
			{"↑↑w", 22},   // A9.
			{"j1→w", 12},  // Row 1 is rubbed out.
			{"b7ww⏎", 12}, // A miss.
		} {
			d.keys(step.keys)
			if marks(d) != step.marks {
				d.t.Fatalf("%d marks after %s:\n%s", marks(d), step.keys, d.screen())
			}
		}
		d.want("1 miss")
		x, y := d.locate("(0)")
		d.send(tea.MouseClickMsg{X: x + 1, Y: y, Button: tea.MouseRight})
		if marks(d) != 22 {
			d.t.Errorf("a right click on row 1's count leaves %d marks", marks(d))
		}
	})
}

func TestTheReviewGivesTheStepThatAvoidsEachMiss(t *testing.T) {
	play(t, func(d *driver) {
		d.openThursdaysSea()
		d.keys("a1⏎i3⏎b3⏎r→⏎v")
		d.want("Miss 1 of 2, at A1", "Row 1 has no ship.")
		d.keys("→")
		d.want("Miss 2 of 2, at B3", "Row 3 already has its 3.")
		d.wantNo("Other steps")
	})
}

func TestAnotherSeaIsSavedAndCountsTowardNothing(t *testing.T) {
	play(t, func(d *driver) {
		d.playDailySeas(0)
		shared := d.root.arcade.env.ExitMessage
		d.keys("p→⏎")
		d.want("Another sea", "Quick, tricky")
		d.keys("g1→w⎋")
		d.want("Another sea: Quick", "└ done, streak 1")
		d.keys("⏎r→⏎")
		d.want("It got away")
		d.wantNo("Copy", "Streak")
		d.keys("⎋")
		d.want("└ done, streak 1")
		if d.root.arcade.env.ExitMessage != shared {
			d.t.Errorf("the lines to share are now %q", d.root.arcade.env.ExitMessage)
		}
	})
}

func TestTheDailyResultIsKeptAndCanBeSharedWithoutTheShips(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.playDailySeas(0, skipped, 0, 2)
		d.want("Sunk, with 2 misses", "Streak 2, best 2", " 1★", " 3★", " 4+")
		const want = "Daily sea 2000-01-04 (Quick, tricky)\n2 misses, streak 2\n🟥🟩🟩🟩"
		if lines := d.root.arcade.env.ExitMessage; lines != want {
			d.t.Errorf("the lines to share are %q", lines)
		}
		result := d.screen()
		d.leave()

		d = launch(d.t, d.dir)
		d.choose("Daily sea")
		d.wantScreen(result)
		d.leave()
		d.choose("Records")
		d.want("January 2000", " 3★", "2 days")
		d.keys("→")
		d.want("Sunk, 2 misses", "Sunk, no misses")
		d.keys("⏎")
		d.want("Miss 1 of 2")
		d.keys("⎋→")
		d.want("Daily sea", "3-0", "2 (2)")
	})
}

func TestDiscardingADailySeaGivesNoFreshStart(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Daily sea")
		d.keys(aShot() + "⎋d→⏎")
		d.playDailySeas(0)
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

func TestTheMenuSaysHowTodaysSeaStands(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.want("└ waiting  ")
		d.playDailySeas(1, 0, skipped)
		d = launch(d.t, d.dir)
		d.want("└ waiting, streak 2")
		d.choose("Daily sea")
		d.keys(aShot() + "⎋")
		d.want("└ begun, streak 2")
		d.choose("Daily sea")
		d.solveSea(0)
		d.keys("⎋")
		d.want("└ done, streak 3")

		time.Sleep(24 * time.Hour)
		d.settle()
		d.tick()
		d.want("└ waiting, streak 3")
		d.choose("Daily sea")
		d.keys("r→⏎⎋")
		d.want("└ resigned  ")
	})
}

func TestADailySeaIsOpenInOneWindowAtATime(t *testing.T) {
	for name, keys := range map[string]string{"before the first shot": "", "after it": "a1⏎b1⏎c1⏎"} {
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
		d.keys(aShot() + "⎋d→⏎")
		d.leave()
		other.playDailySeas(0)
		other.want("A second try does not count.")
		if lines := other.root.arcade.env.ExitMessage; !strings.Contains(lines, "second try") {
			d.t.Errorf("the lines to share are %q", lines)
		}
		other.keys("⎋")
		other.want("└ done, second try")
	})
}

func TestAFirstTryThatIsBroughtBackAfterASecondDoesNotCount(t *testing.T) {
	t.Parallel()
	play(t, func(d *driver) {
		d.choose("Daily sea")
		d.keys(aShot() + "⎋d→⏎")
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
		d.solveSea(0)
		d.want("A second try does not count.")
	})
}

func TestASeaFromAnEarlierReleaseCanBeFinishedAndKeepsTheStreak(t *testing.T) {
	const file = `{"version":3,"kind":"battleship","id":"battleship-old","played":"1999-12-31T10:00:00Z",` +
		`"saved":"1999-12-31T10:00:00Z","game":{"daily":"1999-12-31","seed":"0","ready":[true,true],"shots":["J10"],` +
		`"fleets":[null,["Carrier A1 across","Battleship A2 across","Cruiser A3 across","Submarine A4 across",` +
		`"Destroyer A5 across"]]}}`
	play(t, func(d *driver) {
		saves := filepath.Join(d.dir, "saves")
		if err := errors.Join(
			os.MkdirAll(saves, 0o700), os.WriteFile(filepath.Join(saves, "battleship-old.json"), []byte(file), 0o600),
		); err != nil {
			d.t.Fatal(err)
		}
		d = launch(d.t, d.dir)
		d.keys("⏎")
		d.want("Friday 31 December 1999", "1 miss")
		d.keys(sweepKeys())
		d.want("Sunk, with", "Streak 1")
		d.wantNo("Copy")
		d.keys("v")
		d.want("Worst shots")
		d.keys("⎋⎋")
		d.playDailySeas(0)
		d.want("Streak 2")
	})
}
