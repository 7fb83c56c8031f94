package screens

import (
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

func TestCorrectionIsAMoveOnlyOnceTheFrameIsWholeAndKeepsASpareASpare(t *testing.T) {
	bowlers := []bowling.Bowler{{Game: gameOf(t, "7/ 9-")}}
	c := correctionAt(bowlers, draw.SheetPosition{Frame: 1})
	if _, whole, err := c.retype(bowling.Ball{Pins: 4}); whole || err != nil {
		t.Fatalf("after one ball: %t, %v", whole, err)
	}
	former, _ := c.former()
	kept, _ := c.kept(former)
	if move, whole, err := c.retype(kept); !whole || err != nil || move.Balls[1].Pins != 6 {
		t.Errorf("got %+v, %t, %v", move, whole, err)
	}
	if c.overtaken(bowlers) || !c.overtaken([]bowling.Bowler{{Game: gameOf(t, "X 9-")}}) || !c.overtaken(nil) {
		t.Error("it is wrong about whether the frame has changed")
	}
	if correctionAt(bowlers, draw.SheetPosition{Frame: 3}) != nil {
		t.Error("it corrects a frame that has not been bowled")
	}
}

func TestArrowsGoFromBallToBall(t *testing.T) {
	bowlers := []bowling.Bowler{{Game: gameOf(t, "X 7/")}, {Seat: 1, Game: gameOf(t, "81")}, {Seat: 2}}
	type spot = draw.SheetPosition
	for _, c := range []struct {
		from  spot
		step  kit.Step
		want  spot
		found bool
	}{
		{spot{Frame: 2}, kit.Step{X: -1}, spot{Frame: 1}, true},
		{spot{Frame: 1}, kit.Step{X: -1}, spot{Frame: 1}, true},
		{spot{Frame: 2, Ball: 1}, kit.Step{X: 1}, spot{Frame: 2, Ball: 1}, false},
		{spot{Frame: 2}, kit.Step{Y: -1}, spot{Seat: 1, Frame: 1, Ball: 1}, true},
		{spot{Seat: 2, Frame: 1}, kit.Step{X: -1}, spot{Seat: 1, Frame: 1}, true},
	} {
		if got, found := neighbour(bowlers, c.from, c.step); got != c.want || found != c.found {
			t.Errorf("from %v by %v: got %v, %t", c.from, c.step, got, found)
		}
	}
}
