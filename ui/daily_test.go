package ui

import (
	"regexp"
	"strings"
	"testing"
	"time"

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
		d.want("Daily sea, 1 Jan 2000")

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
		d.want("20 shots, ", " under par ", "streak 2, best 2", " 1★", " 3●", " 4★")
		exitMessage := d.root.arcade.env.ExitMessage
		wantLines := []string{
			`^Daily sea 2000-01-04, streak 2`,
			`20 shots, [\d.]+ under par \(\d\d\.\d\)`,
			`\.\.\.[xX]{17}$`,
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
		d.choose("Records")
		d.want("20 shots, par ")
		d.keys("→")
		d.want("Daily sea", "3-0", "2 (2)", "40.0")
	})
}

func TestDiscardingADailySeaGivesNoFreshStart(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Daily sea")
		d.keys("a1⏎⎋dy")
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
