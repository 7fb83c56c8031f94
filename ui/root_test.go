package ui

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestMenuOpensEachGameAndGetsItBack(t *testing.T) {
	play(t, func(d *driver) {
		menu := d.screen()
		d.keys("⏎")
		d.want("ARCADE › Battleship")
		d.keys("⎋")
		d.wantScreen(menu)
		d.keys("25")
		d.want("Who is bowling?")
		d.keys("⎋")
		d.choose("Quit")
		if !d.quit {
			d.t.Error("Quit did not quit")
		}
	})
}

func TestSmallWindowIsNamedAndHarmsNothing(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("7")
		before := d.screen()
		d.resize(79, 20)
		d.want("Needs 80×24", "Now 79×20")
		d.keys("2u⎋")
		d.resize(80, 24)
		d.wantScreen(before)
	})
}

func TestHelpClosesWithoutPlayingTheKey(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		before := d.screen()
		d.keys("?")
		d.want("Keys", "redo")
		d.keys("7")
		d.wantScreen(before)
	})
}

func TestQAndQuestionMarkAreTextInAName(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.keys("1⏎?")
		d.want("Keys")
		d.keys("⎋Quiq?5")
		d.want("[Quiq?5")
		if d.quit {
			d.t.Error("q in a name quit the program")
		}
	})
}

func TestPasteIsTextForAFieldAndNeverCommands(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.keys("1⏎")
		d.send(tea.PasteMsg{Content: "Ann Lee"})
		d.keys("⏎⏎")
		d.want("▸ Ann Lee")
		before := d.screen()
		d.send(tea.PasteMsg{Content: "xxxq"})
		d.wantScreen(before)
	})
}

func TestNameThatIsTooLongIsRefusedAndTheOldOneKept(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.keys("1⏎Ann")
		d.send(tea.PasteMsg{Content: strings.Repeat("山", 700_000)})
		d.want("at most 1000 characters", "[Ann ")
		d.send(tea.PasteMsg{Content: strings.Repeat("山", 997)})
		d.wantNo("at most")
		d.keys("z")
		d.want("at most 1000 characters")
		d.keys("⏎⏎x")
		d.want("▸ Ann山")
		d.wantNo("not saved")
	})
}
