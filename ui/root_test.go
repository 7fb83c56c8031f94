package ui

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/kit"
)

func TestMenuOpensEachGameAndGetsItBack(t *testing.T) {
	play(t, func(d *driver) {
		menu := d.screen()
		d.keys("⏎")
		d.want("any key continue")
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
		d.want("More keys", "redo")
		d.keys("7")
		d.wantScreen(before)
	})
}

func TestQAndQuestionMarkAreTextInAName(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.keys("1⏎?")
		d.want("More keys")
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

func TestCommandsWorkOnACyrillicLayout(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("ч")
		d.want("Ч does nothing: commands need a Latin layout", "frame 1 · ball 1")
		d.send(tea.KeyPressMsg{Code: tea.KeyLeftShift})
		d.want("does nothing")
		d.send(tea.KeyPressMsg{Code: 'ч', Text: "Ч", BaseCode: 'x', Mod: tea.ModShift})
		d.want("frame 2 · ball 1")
		d.wantNo("does nothing")
		d.send(tea.KeyPressMsg{Code: 'a', Text: "a", BaseCode: 'q'}) // A French keyboard.
		d.want("A does nothing here")
		d.send(tea.KeyPressMsg{Code: 'с', BaseCode: 'c', Mod: tea.ModCtrl})
		if !d.quit {
			d.t.Error("Ctrl+C did not quit")
		}
	})
}

// wantStrayKeysToDoNothing checks that a key which is in none of the screen's bindings changes nothing.
func (d *driver) wantStrayKeysToDoNothing() {
	d.t.Helper()
	for _, char := range "1234567890 /-*+.,abcdefghijklmnoprstuvwyz" {
		info := d.root.screen.Info()
		k, _ := kit.Normalise(keyPress(char))
		if info.Typing != kit.NotTyping || kit.IsBound(k, slices.Concat(info.Keys, info.More)...) {
			continue
		}
		d.keys("~") // This key skips any animation, and clears the last message.
		before := d.root.screen.View(d.root.frame()).String()
		d.keys(string(char))
		if d.root.screen.View(d.root.frame()).String() != before {
			d.t.Fatalf("%q is in no binding, but led to:\n%s", char, d.screen())
		}
	}
}

func TestHJKAndLAreNotArrows(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		before := d.screen()
		for _, letter := range "hjkl" {
			d.keys(string(letter))
			d.want(string(unicode.ToUpper(letter)) + " does nothing here")
		}
		d.keys("↓↑")
		d.wantScreen(before)
	})
}
