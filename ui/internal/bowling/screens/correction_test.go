package screens

import (
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
)

func TestCorrectionIsAMoveOnlyOnceTheFrameIsCompleteAndKeepsASpareASpare(t *testing.T) {
	bowlers := []bowling.Bowler{{Game: parseGame(t, "7/ 9-")}}
	c := newCorrection(bowlers, draw.SheetPosition{Frame: 1})
	if _, done, err := c.retype(bowling.Ball{Pins: 4}); done || err != nil {
		t.Fatalf("after one ball: %t, %v", done, err)
	}
	old, _ := c.oldBall()
	kept, _ := c.carryOver(old)
	if move, done, err := c.retype(kept); !done || err != nil || move.Balls[1].Pins != 6 {
		t.Errorf("got %+v, %t, %v", move, done, err)
	}
	changed := []bowling.Bowler{{Game: parseGame(t, "X 9-")}}
	if c.isStale(bowlers) || !c.isStale(changed) || !c.isStale(nil) {
		t.Error("isStale is wrong about whether the frame has changed")
	}
	if newCorrection(bowlers, draw.SheetPosition{Frame: 3}) != nil {
		t.Error("a correction starts in a frame that has not been bowled")
	}
}
