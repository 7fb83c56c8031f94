package ui

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"arcade/ui/internal/kit"
)

// finishThreeGames finishes two games of bowling and then a battle.
func (d *driver) finishThreeGames() {
	d.bowl("Ann")
	d.keys(game167)
	d.leave()
	d.bowl(" ANN ", "")
	d.keys(perfect + perfect)
	d.leave()
	d.battle()
	d.sweep()
	d.leave()
}

// files returns the paths in the data folder that match a glob pattern.
func (d *driver) files(pattern string) []string {
	d.t.Helper()
	paths, err := filepath.Glob(filepath.Join(d.dir, pattern))
	if err != nil {
		d.t.Fatal(err)
	}
	return paths
}

func TestContinueReopensAGameAsItStood(t *testing.T) {
	for listed, scene := range map[string]func(d *driver){
		"frame 2":       func(d *driver) { d.bowl("Ann", "Bo"); d.keys("x7/x81uur") },
		"placing ships": func(d *driver) { d.place(); d.keys("p2p225p64") },
		"turn 4":        func(d *driver) { d.battle(); d.keys("a1⏎c3⏎h8⏎") },
	} {
		play(t, func(d *driver) {
			scene(d)
			before := d.screen()
			d.leave()
			again := launch(d.t, d.dir)
			again.clickOn(listed)
			again.wantScreen(before)
		})
	}
}

func TestUndoAndRedoSurviveAContinue(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("x72uu")
		d.leave()
		d = launch(d.t, d.dir)
		d.clickOn("frame 2")
		d.keys("rr")
		d.want("frame 3 · ball 1")
		d.keys("uuu")
		d.want("frame 1 · ball 1")
	})
}

func TestGameInWhichNothingHappenedLeavesNothing(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("/u⎋")
		d.place()
		d.keys("66pux")
		d.wantNo("Continue")
		if left := d.files("*/b*"); len(left) > 0 {
			d.t.Errorf("left behind: %q", left)
		}
	})
}

func TestNewGameReplacesNoneAndDiscardingAsksFirst(t *testing.T) {
	play(t, func(d *driver) {
		for _, name := range []string{"Ann", "Bo"} {
			d.bowl(name)
			d.keys("x")
			d.leave()
		}
		d.keys("↓d⏎")
		d.want("Continue", "Ann", "Bo ")
		d.keys("d→⏎")
		d.want("Bo ")
		d.wantNo("Ann")
	})
}

func TestFinishedGameIsInHistoryOnce(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		for _, step := range []struct {
			keys           string
			saves, history int
		}{{game167, 0, 1}, {"u", 1, 0}, {"r", 0, 1}, {"u/", 0, 1}, {"n7", 1, 1}} {
			d.keys(step.keys)
			saves := len(d.files("saves/*"))
			history := len(d.files("history/*"))
			if saves != step.saves || history != step.history {
				d.t.Fatalf("after %q: %d saves and %d in history", step.keys, saves, history)
			}
		}
	})
}

func TestRecordsAddUpAndAGameCanBeDeleted(t *testing.T) {
	play(t, func(d *driver) {
		d.finishThreeGames()
		d.bowl("Ann")
		d.keys("00")
		d.leave()
		d.openGames()
		d.want("1 of 3")
		d.clickOn("Bowlers")
		d.want("1 of 1")
		if row := strings.Join(strings.Fields(d.screen()), " "); !strings.Contains(row, "ANN traditional 2 233 300 ") {
			d.t.Fatalf("want two games averaging 233:\n%s", d.screen())
		}
		d.keys("→→↓d→⏎")
		d.want("2 of 2", "Ann 167")
		d.keys("⏎")
		d.want("Ann bowled 167.")
	})
}

func TestLastPlayersAndSeenInstructionsAreRemembered(t *testing.T) {
	play(t, func(d *driver) {
		d.place()
		d.leave()
		d.bowl("Ann", "Bo", "Cy")
		d.leave()
		d = launch(d.t, d.dir)
		d.keys("⏎ ")
		d.wantNo("How to play")
		d.leave()
		d.choose("Bowling")
		d.keys("⏎⏎Di⏎⏎⏎")
		d.want("▸ Ann ", "  Di ", "  Cy ")
	})
}

func TestDamagedFileIsNamedAndTheRestWorks(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("x")
		d.leave()
		if err := os.WriteFile(filepath.Join(d.dir, "saves", "broken.json"), []byte("{"), 0o600); err != nil {
			d.t.Fatal(err)
		}
		d = launch(d.t, d.dir)
		d.want("broken.json", "Damaged")
		d.clickOn("frame 2")
		d.want("▸ Ann")
	})
}

// fill makes every save to a folder fail, until the function returned is called.
func (d *driver) fill(folder string) (free func()) {
	obstacle := filepath.Join(d.dir, folder)
	if err := errors.Join(os.RemoveAll(obstacle), os.WriteFile(obstacle, nil, 0o600)); err != nil {
		d.t.Fatal(err)
	}
	return func() {
		if err := os.Remove(obstacle); err != nil {
			d.t.Fatal(err)
		}
	}
}

func TestPlayGoesOnWhenSavingFailsAndCatchesUp(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys("x")
		free := d.fill("saves")
		d.keys("x")
		d.want("not saved: ", "frame 3 · ball 1")
		d.keys("⎋")
		d.clickOn("frame 3")
		d.keys("x⎋")
		d.want("not saved: ", "frame 4")
		free()
		time.Sleep(time.Minute)
		d.wantNo("not saved")
		launch(d.t, d.dir).want("frame 4")
	})
}

func TestQuittingWithUnsavedMovesAsksFirst(t *testing.T) {
	play(t, func(d *driver) {
		free := d.fill("saves")
		d.bowl("Ann")
		d.keys("xq")
		d.want("quitting loses them", "not saved: ")
		d.keys("7y⏎")
		d.want("frame 2 · ball 1")
		d.keys("⎋")
		d.choose("Quit")
		if d.quit {
			d.t.Fatal("it quit without asking")
		}
		d.keys("→⏎")
		if !d.quit {
			d.t.Error("Y did not quit")
		}
		free()
	})
}

// continueBowling starts a second program on the data folder, as "bowling --continue" would.
// It also returns the errors of the saves that were passed over.
func (d *driver) continueBowling() (again *driver, passedOver []error) {
	again = launchAs(d.t, Player{Dir: d.dir, Zone: time.UTC}, func(a *Arcade) (kit.Screen, error) {
		return a.Continue("bowling", func(err error) { passedOver = append(passedOver, err) })
	})
	return again, passedOver
}

func (d *driver) replaceInFile(file, old, text string) {
	data, err := os.ReadFile(file)
	if err == nil {
		err = os.WriteFile(file, []byte(strings.ReplaceAll(string(data), old, text)), 0o600)
	}
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *driver) leaveTwoSaves() (older, newer string) {
	for _, name := range []string{"Ann", "Bo"} {
		d.bowl(name)
		d.keys("x")
		d.leave()
	}
	return d.files("saves/*")[0], d.files("saves/*")[1]
}

func TestContinueNamesADamagedSaveThatItPassesOver(t *testing.T) {
	play(t, func(d *driver) {
		_, newer := d.leaveTwoSaves()
		d.replaceInFile(newer, "}", "")
		d.place()
		d.keys("p")
		d.replaceInFile(d.files("saves/battleship*")[0], "}", "")
		again, passedOver := d.continueBowling()
		again.want("▸ Ann", filepath.Base(newer)+" was left untouched: damag")
		again.keys("x")
		again.want("ARCADE › Bowling", "frame 3")
		if len(passedOver) != 1 {
			d.t.Errorf("it reported %v", passedOver)
		}
	})
}

func TestSaveDatedInTheFutureHidesNoNewerOne(t *testing.T) {
	play(t, func(d *driver) {
		older, _ := d.leaveTwoSaves()
		d.replaceInFile(older, `"2000-`, `"2099-`)
		again, _ := d.continueBowling()
		again.want("▸ Bo")
	})
}

func TestSettingsSaysWhenItCannotSave(t *testing.T) {
	for content, reason := range map[string]string{"{": "damaged", `{"version": 9}`: "from a newer version"} {
		play(t, func(d *driver) {
			if err := os.WriteFile(filepath.Join(d.dir, "settings.json"), []byte(content), 0o600); err != nil {
				d.t.Fatal(err)
			}
			d.choose("Settings")
			d.keys("→")
			d.want("Settings not saved: "+reason, "Dark")
			d.keys("⎋q")
			if !d.quit {
				d.t.Errorf("it did not quit:\n%s", d.screen())
			}
		})
	}
}

func TestContinueIsFirstAndEnterGoesBackToTheGameJustLeft(t *testing.T) {
	play(t, func(d *driver) {
		d.leaveTwoSaves()
		_, y := d.locate("Continue")
		if !strings.Contains(strings.Split(d.screen(), "\n")[y+1], "▸  Bowling               Bo") {
			d.t.Fatalf("want Bo's game first:\n%s", d.screen())
		}
		d.keys("↓⏎x⎋⏎")
		d.want("Ann · frame 3")
		d.leave()
		d.choose("Settings")
		d.keys("⎋")
		d.want("▸  Settings")

		again := launch(d.t, d.dir)
		again.keys("⏎")
		again.want("Ann · frame 3")
	})
}

func TestVisitorsGamesLastTheVisitAndTouchNoDisk(t *testing.T) {
	t.Chdir(t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		d := launch(t, "")
		d.bowl("Ann")
		d.keys(game167 + "nx⎋⏎")
		d.want("Game 2", "frame 2")
		d.keys("⎋d→⏎")
		d.wantNo("Continue")
		d.openGames()
		d.want("Ann 167")
		if files := d.files("*"); len(files) > 0 {
			t.Errorf("it wrote %v", files)
		}
	})
}

func TestStoreThatHasUsedItsAllowanceSaysSoAndKeepsItsGames(t *testing.T) {
	play(t, func(d *driver) {
		d.root.arcade.store.SetQuota(1)
		d.bowl("Ann")
		d.keys("xx⎋")
		d.wantNo("not saved")
		d.bowl("Bo")
		d.keys("x")
		d.want("Game not saved: the space for games is used up")
	})
}
