package ui

import (
	"strings"
	"testing"
)

// wantLine checks the line of the screen that starts with a name, whatever its spacing.
func (d *driver) wantLine(want string) {
	d.t.Helper()
	if !strings.Contains(strings.Join(strings.Fields(d.screen()), " "), want) {
		d.t.Fatalf("no %q on the screen:\n%s", want, d.screen())
	}
}

func TestABowlerWhoComesLateTakesTwoMoreKeysAndShiftsNoScore(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("-//" + redsAndBlues[3:])
		d.wantLine("Ann 150 63 a140 140 160 440")
		d.wantLine("Di 120 90 110 130 100 340")
		d.keys("⏎")
		d.want("Matches")
	})
}

func TestTheCursorPassesNoCellThatNeedsAScore(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("⏎⏎→" + redsAndBlues[3:] + "⏎155")
		d.wantLine("Ann 150 63 155 140 160 455")
	})
}

func TestAnEnterAfterEachTotalDoesNoHarmAndTheLastSaves(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys(strings.Repeat("150⏎", 12))
		d.wantPoints("Blues 4, Reds 0")
	})
}

func TestDigitsNeverVanish(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("305140")
		d.want("Esc takes back the 305140.")
		d.keys("⎋" + redsAndBlues + "99")
		d.want("99 was typed after them")
		d.keys("⏎")
		d.want("99 was typed after them", "Save anyway")
	})
}

func TestACorrectionLeavesTheCursorAndOneEnterSavesIt(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		d.keys("⏎→170→155")
		d.wantLine("Ann 150 63 150 170 155")
		d.wantLine("Points 1 0 1 1 = 3")
		d.keys("⏎")
		d.wantLine("1 Sep 1999 Reds 3-1 Blues 1318-1255")
	})
}

func TestTheGridAsksAboutASlipOnceBeforeSaving(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("455160" + redsAndBlues[9:] + "⏎")
		d.want("Ann has 45 in game 1, which is far from the usual.", "2 more slips")
		d.keys("⏎150→140→250⏎")
		d.want("Ann has 250 in game 3")
		d.wantPoints("Blues 0, Reds 0")
		d.keys("→⏎")
		d.wantPoints("Reds 3, Blues 1")

		d.keys("⏎151⏎")
		d.want("Matches")
		d.keys("⏎↓→→.⏎")
		d.want("Game 3 has 1 against 2")
	})
}

func TestOnlyANewcomersAverageIsTypedInTheGrid(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys("←←160→→150-" + redsAndBlues[9:] + "⏎")
		d.openGrid("Reds", "Blues", "2", "")
		d.wantLine("Ann 160 54")
		d.want("8 Sep 1999")
		d.keys("←←190")
		d.want("the Bowlers tab changes")
	})
}

func TestANewNameOnARosterIsAskedAbout(t *testing.T) {
	for answer, want := range map[string]string{"⏎": "Reds Anne 0", "→⏎": "Reds Anne 3 450"} {
		play(t, func(d *driver) {
			d.saveFirstMatch()
			d.keys("←⏎↓Anne")
			d.clickOn("Save")
			d.want("Is Anne the same person as Ann?")
			d.keys(answer + "→→")
			d.wantLine(want)
		})
	}
}
