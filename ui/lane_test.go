package ui

import (
	"os"
	"strings"
	"testing"
)

func (d *driver) lane(names ...string) {
	d.choose("Bowling")
	d.keys(string(rune('0' + len(names))))
	if d.shows("Keep score") {
		d.clickOn("Keep score")
	}
	d.clickOn("Players")
	d.keys("⏎" + strings.Join(names, "⏎") + "⏎⏎")
}

func (d *driver) tickTimes(n int) {
	for range n {
		d.tick()
	}
}

// throwOnTime lines up, and releases with the needle in the middle.
func (d *driver) throwOnTime() {
	d.animate()
	d.keys("a⏎")
	d.tickTimes(10)
	d.keys("⏎")
}

func (d *driver) tickUntil(text string) {
	d.t.Helper()
	for len(d.ticks) > 0 && !d.shows(text) {
		d.tick()
	}
	d.want(text)
}

func (d *driver) ballsSaved() int {
	saved, err := os.ReadFile(d.files("saves/*")[0])
	if err != nil {
		d.t.Fatal(err)
	}
	return strings.Count(string(saved), `"roll"`)
}

func TestFirstThrowExplainsItselfAndTheLineIsRemembered(t *testing.T) {
	play(t, func(d *driver) {
		d.lane("Ann")
		d.want("How to bowl", "Stand ‹ 20 ›", "Aim   ‹ 20 ›")
		d.keys("→66↑←2244⏎")
		d.wantNo("How to bowl")
		d.leave()
		d = launch(d.t, d.dir)
		d.lane("ANN")
		d.want("Stand ‹ 21 ›", "Aim   ‹ 17 ›", "Hook  ‹ 2L ›")
	})
}

func TestBallIsSavedAtReleaseAndScoredOnceThePinsSettle(t *testing.T) {
	play(t, func(d *driver) {
		d.lane("Ann")
		d.throwOnTime()
		d.want("Perfect release!", "│   0 │ 300 │")
		if saved := d.ballsSaved(); saved != 1 {
			d.t.Errorf("%d balls are saved while the first rolls", saved)
		}
		d.tickUntil("Ann: ")
		d.wantNo("│   0 │")
		d.tickUntil("a line up")
		if len(d.ticks) > 0 {
			d.t.Error("a timer runs while the bowler aims")
		}
	})
}

func TestAnyKeySkipsButEnterThrowsNoSecondBall(t *testing.T) {
	for _, key := range []string{"⏎", "z", "→"} {
		play(t, func(d *driver) {
			d.lane("Ann")
			d.throwOnTime()
			d.keys(key)
			d.want("a line up")
		})
	}
}

func TestMeterLeftRunningStopsAndThrowsNothing(t *testing.T) {
	play(t, func(d *driver) {
		d.lane("Ann")
		d.animate()
		d.keys("⏎")
		d.want("soft", "firm")
		d.tickUntil("a line up")
		d.want("You held on to the ball.")
		if files := d.files("saves/*"); len(files) > 0 {
			d.t.Errorf("saved %v", files)
		}
	})
}

func TestEitherPictureAimsWithAClick(t *testing.T) {
	play(t, func(d *driver) {
		d.lane("Ann")
		_, y := d.locate("Aim   ‹")
		for x, want := range map[int]string{1: "39", 20: " 1", 23: "39", 63: " 1"} {
			d.click(x, y)
			d.want("Aim   ‹ " + want)
			d.keys("a")
		}
	})
}

func TestLaneSaysWhatItsKeysDo(t *testing.T) {
	play(t, func(d *driver) {
		d.lane("Ann")
		d.keys("⏎u")
		d.want("A ball thrown on the lane stands.")
		d.keys("⇥")
		d.want("any key back to the lane")
		d.keys("⎋")
		d.want("a line up")
	})
}

func TestEscLeavesAsTheFooterSaysWhileAComputerBowlsBehindTheSheet(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.clickOn("Keep score")
		d.clickOn("Players")
		d.keys("↓↓⇥←")
		d.clickOn("Start")
		d.throwOnTime()
		d.keys("⏎")
		d.want("Ball 2")
		d.throwOnTime()
		d.keys("⇥")
		d.want("any key skip", "esc menu")
		d.wantNo("Stand")
		d.keys("⎋")
		d.want("Continue")
	})
}

func TestNamedComputerIsMarkedAndNoNewsIsCutOff(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.clickOn("Keep score")
		d.clickOn("Players")
		d.keys("↓Ann↓Maximiliana⇥←")
		d.clickOn("Start")
		d.want("Ann")
		for balls := 0; balls < 21 && !d.shows("Game Complete"); balls++ {
			if lines := strings.Split(d.screen(), "\n"); strings.HasSuffix(strings.TrimSpace(lines[len(lines)-2]), "…") {
				d.t.Fatalf("the news is cut off:\n%s", d.screen())
			}
			d.keys("a⏎")
		}
		d.want("CPU Maximiliana")
	})
}

func TestGutterBallIsNamed(t *testing.T) {
	play(t, func(d *driver) {
		d.lane("Ann")
		d.keys("↑" + strings.Repeat("→", 20) + "↓" + strings.Repeat("→", 20) + "↓←←←←←⏎")
		d.want("Ann: GUTTER", "Ball 2")
	})
}

func TestLaneGameAgainstAComputerStandsAndIsKeptApart(t *testing.T) {
	play(t, func(d *driver) {
		d.bowl("Ann")
		d.keys(game167)
		d.leave()
		d.choose("Bowling")
		d.keys("2")
		d.clickOn("Keep score")
		d.clickOn("Players")
		d.keys("↓↓⇥←")
		d.clickOn("Start")
		for balls := 0; balls < 21 && !d.shows("Game Complete"); balls++ {
			d.keys("a⏎")
		}
		for _, key := range []string{"u", "←", "s"} {
			d.keys(key)
			d.want("A ball thrown on the lane stands.")
		}
		d.leave()
		d.choose("Records")
		d.want("Lane: Ann, CPU 2")
		d.keys("←")
		d.want("lane traditional", "167", "1 of 2")
	})
}
