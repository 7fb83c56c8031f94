package ui

import (
	"regexp"
	"strings"
	"testing"
)

// rowOfFrames matches the line that numbers the ten frames, each apart from the next.
var rowOfFrames = regexp.MustCompile(`\b1\W+2\W+3\W+4\W+5\W+6\W+7\W+8\W+9\W+10\b`)

func TestLaneShowsARowOfFramesAndItsControlsAtEverySize(t *testing.T) {
	for _, names := range [][]string{{"Ann"}, {"Ann", "Maximiliana Featherstonehaugh"}, nineNames} {
		play(t, func(d *driver) {
			d.startLane(names...)
			d.keys("a⏎a⏎a⏎")
			for width := 80; width <= 200; width += 20 {
				for _, height := range []int{24, 25, 27, 30, 35, 44, 55} {
					d.resize(width, height)
					if !rowOfFrames.MatchString(d.screen()) {
						d.t.Fatalf("no row of frames at %d×%d:\n%s", width, height, d.screen())
					}
					d.want("Stand ‹", "Aim   ‹", "Hook  ‹", "[ Throw ]", "enter throw", "esc leave")
				}
			}
		})
	}
}

func TestFirstThrowHasBothItsFramesAndItsInstructions(t *testing.T) {
	play(t, func(d *driver) {
		d.startLane("Ann")
		d.want("│▸ Ann", "Enter throws.", "The green line is the path.", "All ten pins", "2 left")
		d.keys("o")
		d.want("House oil", "Enter throws.", "o hide the oil")
	})
}

func TestPracticeNamesItsLeaveAndEachResult(t *testing.T) {
	play(t, func(d *driver) {
		d.startPractice()
		d.want("Attempt 1 of 10", "Standing: 5", "esc leave")
		d.keys("p70⏎⏎z⏎z")
		d.want("Attempt 3", "Standing: 7-10")
		if !strings.Contains(d.screen(), "miss  miss") {
			d.t.Errorf("the attempts are not listed:\n%s", d.screen())
		}
	})
}
