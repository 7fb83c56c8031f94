package ui

import (
	"strings"
	"testing"
)

// bowlToTheEnd presses Enter until the game is over.
func (d *driver) bowlToTheEnd() {
	for !d.shows("· complete") {
		d.keys("⏎")
	}
}

func TestASpareOpensOnTheBowlersOwnLine(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.keys("⏎")
		d.want("ball 2", "Stand ‹ 20 ", "Aim   ‹ 15 ", "Line up the spare")
		d.keys("a")
		d.want("Stand ‹ 20 ")
		d.wantNo("Aim   ‹ 15 ")
	})
}

func TestAGuidedBowlerIsLinedUpAndKeptApart(t *testing.T) {
	play(t, func(d *driver) {
		d.startGuidedLane()
		d.want("Stand ‹ 21 ", "Aim   ‹ 17 ", "a aim for me")
		for !d.shows("ball 2") {
			d.keys("⏎")
		}
		d.want("already aiming")
		d.keys("b⏎↓↓↓←↓⏎")
		d.want("Bumpers or a guide stay")
		d.keys("⎋⎋")
		d.bowlToTheEnd()
		d.leave()
		d.openGames()
		d.keys("←←")
		d.want("guided traditional")
	})
}

func TestPracticeShowsTheLineThatWouldHaveMadeIt(t *testing.T) {
	play(t, func(d *driver) {
		d.startPractice()
		d.keys("p7⏎⏎")
		d.want("This line would have made it: Stand 20, Aim 34.", "Made 0 of 1")
		d.keys("⏎")
		d.want("Made 0 of 1", "Aim   ‹ 15 ")
	})
}

func TestAfterAGameTheLaneSaysWhatCostTheMost(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.bowlToTheEnd()
		_, y := d.locate("In the pocket")
		report := strings.TrimSpace(strings.Split(d.screen(), "\n")[y])
		d.want("to badly aimed spares.")
		d.leave()
		d.openGames()
		d.keys("⏎")
		d.want(report)
	})
}

func TestTheOthersAtASharedLaneSeeTheBowlerLineUp(t *testing.T) {
	play(t, func(ann *driver) {
		ann.choose("The lane")
		ann.clickOn("Several players")
		ann.keys("2⏎Ann")
		ann.clickOn("Play a friend")
		bo := ann.hosted.connect(ann.invitation(), "")
		bo.keys("Bo⏎")
		ann.do("⏎")
		bo.want("Aim   ‹ 15 ")
		saved := ann.root.arcade.store.Generation()
		ann.do("←←")
		bo.want("Aim   ‹ 17 ")
		if ann.root.arcade.store.Generation() != saved {
			t.Error("lining up was saved")
		}
		ann.do("⏎")
		bo.want("Ann: ", "In the pocket")
		ann.do("←")
		bo.want("Ann: ", "In the pocket") // The news of the ball stays.
	})
}
