package ui

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/x/ansi"
)

// startLane goes from the menu to a game on the lane for these players.
func (d *driver) startLane(names ...string) {
	d.choose("Bowling")
	d.keys(string(rune('0' + len(names))))
	if d.shows("Keep score") {
		d.clickOn("Keep score")
	}
	d.clickOn("Players")
	d.keys("⏎" + strings.Join(names, "⏎") + "⏎⏎")
}

// startGuidedLane goes from the menu to a game on the lane for Ann, whose shots are lined up for her.
func (d *driver) startGuidedLane() {
	d.choose("The lane")
	d.clickOn("Your name")
	d.keys("Ann⇥→")
	d.clickOn("Alone")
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
		d.startLane("Ann")
		d.want("Enter throws.", "Stand ‹ 20 ", "Aim   ‹ 15 ")
		d.want("Ball ", "Speed", "Hand")
		d.keys("→↑←2262→2→2→⏎")
		d.wantNo("Enter throws.")
		d.leave()
		d = launch(d.t, d.dir)
		d.startLane("ANN")
		d.keys("↓↓")
		d.want("Stand ‹ 19 ", "Aim   ‹ 26 ", "Ball  ‹ spare ", "Speed ‹ fast ", "Hand  ‹ left ")
		d.keys("→")
		d.want("Hook  ‹ 1 right ›")
	})
}

func TestBallIsSavedAtReleaseAndScoredOnceThePinsSettle(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.throwOnTime()
		d.want("▸ Ann", "│   0 │")
		if saved := d.ballsSaved(); saved != 1 {
			d.t.Errorf("%d balls are saved while the first rolls", saved)
		}
		d.tickUntil("Ann: ")
		d.want("on time.")
		d.wantNo("│   0 │")
		d.tickUntil("enter throw")
		if len(d.ticks) > 0 {
			d.t.Error("a timer runs while the bowler aims")
		}
	})
}

func TestAnyKeySkipsButEnterThrowsNoSecondBall(t *testing.T) {
	for _, key := range []string{"⏎", "z", "→"} {
		play(t, func(d *driver) {
			d.startLane("Ann")
			d.throwOnTime()
			d.keys(key)
			d.want("enter throw")
		})
	}
}

func TestMeterLeftRunningStopsAndThrowsNothing(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.animate()
		d.keys("⏎")
		d.want("early", "late")
		d.tickUntil("enter throw")
		d.want("You held on to the ball.")
		if files := d.files("saves/*"); len(files) > 0 {
			d.t.Errorf("saved %v", files)
		}
	})
}

func TestPictureAimsWithAClick(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		_, y := d.locate("Aim   ‹")
		for x, want := range map[int]string{1: "39", 38: "1 ", 50: "20"} {
			d.click(x, y)
			d.want("Aim   ‹ " + want)
			d.keys("a")
		}
	})
}

func TestLaneSaysWhatItsKeysDo(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.keys("⏎u")
		d.want("A ball thrown on the lane stands.")
		d.keys("⇥")
		d.want("any key back to the lane")
		d.keys("⎋")
		d.want("enter throw")
	})
}

func TestEscLeavesAsTheFooterSaysWhileAComputerBowlsBehindTheSheet(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.clickOn("Keep score")
		d.clickOn("Players")
		d.keys("↓↓⇥←")
		d.clickOn("Start")
		d.keys("↓→→→⏎")
		d.want("ball 2")
		d.throwOnTime()
		d.keys("⇥")
		d.want("any key skip", "esc leave")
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
			lines := strings.Split(d.screen(), "\n")
			news := strings.TrimSpace(lines[len(lines)-2])
			if strings.HasSuffix(news, "…") {
				d.t.Fatalf("the news is cut off:\n%s", d.screen())
			}
			d.keys("a⏎")
		}
		d.want("CPU Maximiliana")
	})
}

func TestGutterBallIsNamed(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.keys("↑" + strings.Repeat("→", 20) + "↓" + strings.Repeat("→", 20) + "↓←←←←←⏎")
		d.want("Ann: gutter ball.", "ball 2")
		d.wantNo("In the gutter")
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
		d.openGames()
		d.want("The lane", "Ann, Admiral")
		d.keys("←←")
		d.want("lane traditional", "167", "1 of 2")
	})
}

func TestWearIsDerivedFromTheThrowsOfAGameAndItsSeries(t *testing.T) {
	play(t, func(d *driver) {
		oil := func() string {
			d.keys("o")
			defer d.keys("o")
			d.want("Sport oil")
			return ansi.Cut(strings.Split(d.root.View().Content, "\n")[15], 0, 60)
		}
		d.choose("Bowling")
		d.keys("1")
		d.clickOn("Keep score")
		d.keys("↓→")
		d.clickOn("Start")
		fresh := oil()
		for !d.shows("Game Complete") {
			d.keys("⏎")
		}
		d.keys("n")
		if oil() == fresh {
			d.t.Error("the second game is on fresh oil")
		}
		d.keys("⏎")
		for !d.shows("Frame 4, ball 1") {
			d.keys("⏎")
		}
		d.leave()
		d.keys("⏎")
		worn := oil()
		if worn == fresh {
			d.t.Error("the game continues on fresh oil")
		}
	})
}

func TestTwoLikeMissesSuggestTheMoveThatFindsThePocket(t *testing.T) {
	play(t, func(d *driver) {
		d.startGuidedLane()
		d.keys("←←←")
		for range 2 {
			d.animate()
			for first := true; first || d.shows("ball 2"); first = false {
				d.keys("⏎")
				d.tickTimes(10)
				d.keys("⏎⏎")
			}
		}
		d.want("Two balls hit high: move Aim 3 boards right, to 17.")
		picture := d.root.View().Content
		d.leave()
		d.keys("⏎")
		d.want("Two balls hit high: move Aim 3 boards right, to 17.")
		laneOf := func(screen string) []string { return strings.Split(screen, "\n")[5:21] }
		if !slices.Equal(laneOf(picture), laneOf(d.root.View().Content)) {
			t.Error("the track is not as it was before Continue")
		}
		d.keys("→")
		d.wantNo("Two balls")
	})
}

func TestLateBallsAreNeverToldToMoveTheWayThatTheyMissed(t *testing.T) {
	play(t, func(d *driver) {
		d.startGuidedLane()
		d.keys("←") // Released on time, a ball on this line hits high.
		for range 2 {
			d.animate()
			for first := true; first || d.shows("ball 2"); first = false {
				d.keys("⏎")
				d.tickTimes(18)
				d.keys("⏎⏎")
			}
		}
		d.want("Two balls hit light: it is the timing, so release a little sooner.")
	})
}

func TestReplayShowsTheLastBallAndThrowsNone(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.keys("⏎")
		before := d.screen()
		d.keys("r")
		d.want("Slow replay")
		d.tickUntil("enter throw")
		d.wantScreen(before)
		if saved := d.ballsSaved(); saved != 1 {
			d.t.Errorf("%d balls are saved", saved)
		}
	})
}

func (d *driver) startPractice() {
	d.choose("Bowling")
	d.keys("1⏎Ann")
	d.clickOn("Keep score")
	d.keys("→")
	d.clickOn("Start")
}

func TestPracticeKeepsABestAndNoGame(t *testing.T) {
	play(t, func(d *driver) {
		d.startPractice()
		d.want("Ten leaves", "▸5 ")
		d.keys(strings.Repeat("a⏎z", 10))
		d.want("of the 10. A personal best!")
		d.keys("p70⏎⏎z⏎")
		d.want("Free practice at the 7-10", "Made 0 of 2")
		d.keys("n")
		d.want("made 0 of 0 · personal best")
		d.leave()
		if games := d.files("*/bowling*"); len(games) > 0 {
			d.t.Errorf("it stored %v", games)
		}
		d = launch(d.t, d.dir)
		d.choose("The lane")
		d.clickOn("Practice")
		d.want("personal best")
	})
}

func TestBumpersShowOnTheSheetAndAreACareerApart(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.keys("1")
		d.clickOn("Keep score")
		d.clickOn("Players")
		d.keys("↓Kid⇥→→")
		d.clickOn("Start")
		d.keys(strings.Repeat("→", 20) + "⏎")
		d.wantNo("gutter", "miss")
		d.keys("⇥")
		d.want("bumpers")
		d.keys("⇥b⏎↓↓↓→↓⏎")
		d.want("Bumpers or a guide stay")
		d.keys("⎋⎋")
		for !d.shows("Game Complete") {
			d.keys("⏎")
		}
		d.leave()
		d.openGames()
		d.keys("←←")
		d.want("bumpers traditional")
	})
}

func TestNineBowlersTotalsShowOverTheSmallestLane(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy")
		d.keys("⏎")
		for name := range strings.FieldsSeq("Bo Cy Di Ed Flo Gus Hal Ivy") {
			d.want(name + ": 0")
		}
	})
}

func TestDownFromAnyColumnReachesStartAndTheFooterSaysWhatEnterDoes(t *testing.T) {
	play(t, func(d *driver) {
		d.choose("Bowling")
		d.clickOn("Keep score")
		d.clickOn("Player 2")
		d.keys("⇥")
		d.want("enter change")
		d.keys("↓")
		d.want("enter start")
		d.keys("→")
		d.want("enter invite")
	})
}
