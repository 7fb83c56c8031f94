package ui

import (
	"cmp"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

const twoNights = "date,name,score\n1999-01-01,Ann,150\n1999-01-01,Bo,120\n1999-01-08,Ann,160\n"

func TestRecordsUndoesARenamingAfterAsking(t *testing.T) {
	play(t, func(d *driver) {
		d.importFile(twoNights)
		d.openGames()
		d.keys("←←rAnna⏎⏎")
		d.want("Anna")
		d.keys("u")
		d.want("Undo the renaming of Ann to Anna")
		d.keys("n")
		d.want("Anna")
		d.keys("u→⏎")
		d.want("Undid the renaming")
		d.keys("↓")
		d.wantNo("Anna")
	})
}

func TestUndoReachesPastAChangeThatIsToStay(t *testing.T) {
	play(t, func(d *driver) {
		d.importFile(twoNights)
		d.openGames()
		d.keys("d→⏎←←rAnna⏎⏎→→u")
		d.want("Undo the renaming", "An earlier change")
		d.keys("←⏎")
		d.want(`Undo the deletion of the game "Ann"`)
		d.keys("→⏎")
		d.want("Ann 160", "Anna 150")
	})
}

func TestUndoReachesPastADeletionThatIsRefused(t *testing.T) {
	play(t, func(d *driver) {
		d.importFile(twoNights)
		d.openGames()
		d.keys("d→⏎d→⏎")
		copies := d.files("undo/*.old-*")
		d.replaceInFile(copies[len(copies)-1], "}", "")
		d.keys("u")
		d.want("Nothing was undone")
		d.keys("u←⏎→⏎")
		d.want("Ann 160")
	})
}

func TestADeletionSinceAChangeIsUndoneFirst(t *testing.T) {
	play(t, func(d *driver) {
		d.importFile(twoNights)
		d.openGames()
		d.keys("←←rAnna⏎⏎→→d→⏎u")
		d.want("Undid the deletion")
		d.keys("u→⏎")
		d.want("Ann 160", "Ann 150")
	})
}

func TestDeletingOnAFullDiskPromisesNoMoreThanItCan(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("there a folder can be renamed over the file that is meant to block it")
	}
	play(t, func(d *driver) {
		d.importFile(twoNights)
		if err := os.WriteFile(filepath.Join(d.dir, "batch"), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		d.openGames()
		d.keys("d→⏎")
		d.want("only until you quit")
		if err := os.Remove(filepath.Join(d.dir, "batch")); err != nil {
			t.Fatal(err)
		}
		d.keys("u")
		d.want("Ann 160")
	})
}

func TestCopiesThatDifferCountOnceAndOneCanBeKept(t *testing.T) {
	for keys, kept := range map[string]string{"c→⏎": "Annie", "↓c→⏎": "Anna"} {
		play(t, func(d *driver) {
			const night = "date,name,score\n1999-01-01,Ann,150\n1999-01-01,Bo,120\n"
			other := launch(d.t, d.t.TempDir())
			for machine, name := range map[*driver]string{d: "Anna", other: "Annie"} {
				machine.importFile(night)
				machine.openGames()
				machine.keys("←←r" + name + "⏎⏎⎋")
			}
			files, _ := filepath.Glob(filepath.Join(other.dir, "history", "*"))
			conflict := strings.Replace(filepath.Base(files[0]), ".json", " (conflict).json", 1)
			if err := os.Rename(files[0], filepath.Join(d.dir, "history", conflict)); err != nil {
				t.Fatal(err)
			}

			d.openGames()
			d.want("* Anna, Bo", "* Annie, Bo", "Copies of this game differ")
			d.keys("←←↓⏎")
			d.want("Bo · traditional · 1 game")
			d.keys("⎋→→" + keys)
			d.want(kept+", Bo", "1 of 1")
			d.wantNo("differ")
		})
	}
}

func TestALeagueThatWasChangedOnTwoMachinesShowsHowAndOneCopyIsKept(t *testing.T) {
	play(t, func(d *driver) {
		d.saveFirstMatch()
		data, err := os.ReadFile(d.files("leagues/*")[0])
		other := strings.NewReplacer(`"basis": 220`, `"basis": 205`, `"tag": "`, `"tag": "x`).Replace(string(data))
		conflict := d.files("leagues/*")[0] + " (conflict).json"
		if err := cmp.Or(err, os.WriteFile(conflict, []byte(other), 0o600)); err != nil {
			t.Fatal(err)
		}
		d.keys("⎋⎋")
		d.openGames()
		d.keys("←←")
		d.want("* Copies of this league's settings differ")
		d.keys("⏎")
		d.want("Choose one on its Copies tab")
		d.keys("←↓↓↓")
		d.want("Handicap basis", "220", "205")
		d.wantNo("Handicap percent")
		d.keys("⏎")
		d.want("Keep copy 2")
		d.keys("→⏎")
		d.want("205")
		d.wantNo("Copies")
	})
}
