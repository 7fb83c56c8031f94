package screens

import (
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
)

func TestRollTellsNothingUntilThePinsSettleAndLingersForABanner(t *testing.T) {
	for banner, want := range map[string]int{"": pauseFrames, "SPARE": bannerFrames, perfectWord: perfectFrames} {
		r, settled := roll{Thrown: &match.Thrown{Result: lane.Result{Frames: make([]lane.Frame, 40)}}, banner: banner}, 0
		for r.advance() {
			if r.settled() {
				settled++
			}
		}
		if settled != want {
			t.Errorf("%q stays for %d frames", banner, settled)
		}
	}
}

func TestFrameLogHasOneLineAFrame(t *testing.T) {
	var log frameLog
	var game bowling.Game
	for _, pins := range []bowling.Pins{10, 7, 3, 9} {
		before, frame := match.Sheet{Bowlers: []bowling.Bowler{{Game: game}}}, game.Current().Number()
		if err := game.Roll(bowling.Ball{Pins: pins}); err != nil {
			t.Fatal(err)
		}
		log = log.with(&roll{Thrown: &match.Thrown{Before: before, Event: bowling.Event{Frame: game.Frame(frame)}}})
	}
	var marks []string
	for _, line := range log {
		marks = append(marks, strings.TrimPrefix(line.Text, "Player 1 "))
	}
	if got := strings.Join(marks, " "); got != "9 7/ X" {
		t.Errorf("got %q", got)
	}
}
