package ui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const twoNights = "date,name,score\n1999-01-01,Ann,150\n1999-01-01,Bo,120\n1999-01-08,Ann,160\n"

func TestRecordsUndoesARenamingAfterAsking(t *testing.T) {
	play(t, func(d *driver) {
		d.importFile(twoNights)
		d.choose("Records")
		d.keys("←rAnna⏎⏎")
		d.want("Anna")
		d.keys("u")
		d.want("Undo the renaming of Ann to Anna")
		d.keys("n")
		d.want("Anna")
		d.keys("uy")
		d.want("Undid the renaming")
		d.keys("↓")
		d.wantNo("Anna")
	})
}

func TestADeletedGameFollowsARenaming(t *testing.T) {
	play(t, func(d *driver) {
		d.importFile(twoNights)
		d.choose("Records")
		d.keys("dy←rAnna⏎⏎→u")
		d.want("brings back a deleted game instead")
		d.keys("u")
		d.want("The game is back.", "Anna 160", "Anna 150")
		d.keys("uy")
		d.want("Nothing was undone") // The game that has come back would have kept the new name.
	})
}

func TestADeletionSinceAChangeIsUndoneFirst(t *testing.T) {
	play(t, func(d *driver) {
		d.importFile(twoNights)
		d.choose("Records")
		d.keys("←rAnna⏎⏎→dyu")
		d.want("The game is back.")
		d.keys("uy")
		d.want("Ann 160", "Ann 150")
	})
}

func TestDeletingOnAFullDiskPromisesNoMoreThanItCan(t *testing.T) {
	play(t, func(d *driver) {
		d.importFile(twoNights)
		if err := os.WriteFile(filepath.Join(d.dir, "deleted"), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		d.choose("Records")
		d.keys("dy")
		d.want("only until you quit")
		d.keys("u")
		d.want("Ann 160")
	})
}

func TestCopiesThatDifferCountOnceAndOneCanBeKept(t *testing.T) {
	for keys, kept := range map[string]string{"cy": "Annie", "↓cy": "Anna"} {
		play(t, func(d *driver) {
			const night = "date,name,score\n1999-01-01,Ann,150\n1999-01-01,Bo,120\n"
			other := launch(d.t, d.t.TempDir())
			for machine, name := range map[*driver]string{d: "Anna", other: "Annie"} {
				machine.importFile(night)
				machine.choose("Records")
				machine.keys("←r" + name + "⏎⏎⎋")
			}
			files, _ := filepath.Glob(filepath.Join(other.dir, "history", "*"))
			conflict := strings.Replace(filepath.Base(files[0]), ".json", " (conflict).json", 1)
			if err := os.Rename(files[0], filepath.Join(d.dir, "history", conflict)); err != nil {
				t.Fatal(err)
			}

			d.choose("Records")
			d.want("* Anna, Bo", "* Annie, Bo", "Copies of this game differ")
			d.keys("←↓⏎")
			d.want("Bo · traditional · 1 game")
			d.keys("⎋→" + keys)
			d.want(kept+", Bo", "1 of 1")
			d.wantNo("differ")
		})
	}
}
