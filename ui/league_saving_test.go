package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestEscDoesNotPretendToCallOffASave(t *testing.T) {
	play(t, func(d *driver) {
		d.newLeague("L")
		d.keys("aBlues⏎Cy⏎170⏎")
		d.stalled = true
		d.clickOn("Save")
		d.keys("⎋")
		d.catchUp()
		d.want("Blues", "Matches")
		d.wantNo("Save")
	})
}

func TestAMatchThatCannotBeKeptAsADraftIsNotLostInSilence(t *testing.T) {
	play(t, func(d *driver) {
		if err := os.WriteFile(filepath.Join(d.dir, "settings.json"), []byte("{"), 0o600); err != nil {
			t.Fatal(err)
		}
		d = launch(d.t, d.dir)
		d.smallLeague()
		d.keys("150160170")
		d.want("Settings not saved")
		d.keys("q")
		d.want("Quit, with this match not yet saved?")
		if d.quit {
			d.t.Error("it quit without asking")
		}
	})
}

func TestTheGridSaysThatTheEnterAfterTheLastTotalHasNotSaved(t *testing.T) {
	play(t, func(d *driver) {
		d.smallLeague()
		d.keys(strings.Repeat("150⏎", 12))
		d.want("Press Enter again to save")
		d.keys("⏎")
		d.want("Matches")
		d.openGrid("Reds", "Blues", "2", "1 Sep 1999")
		d.want("Week 1 has this date too")
	})
}
