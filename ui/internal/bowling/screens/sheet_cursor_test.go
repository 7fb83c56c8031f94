package screens

import (
	"testing"

	"arcade/bowling"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/kit"
)

func TestArrowsGoFromBallToBall(t *testing.T) {
	bowlers := []bowling.Bowler{{Game: parseGame(t, "X 7/")}, {Seat: 1, Game: parseGame(t, "81")}, {Seat: 2}}
	type position = draw.SheetPosition
	for _, c := range []struct {
		from  position
		step  kit.Step
		want  position
		found bool
	}{
		{position{Frame: 2}, kit.Step{X: -1}, position{Frame: 1}, true},
		{position{Frame: 1}, kit.Step{X: -1}, position{Frame: 1}, true},
		{position{Frame: 2, Ball: 1}, kit.Step{X: 1}, position{Frame: 2, Ball: 1}, false},
		{position{Frame: 2}, kit.Step{Y: -1}, position{Seat: 1, Frame: 1, Ball: 1}, true},
		{position{Seat: 2, Frame: 1}, kit.Step{X: -1}, position{Seat: 1, Frame: 1}, true},
	} {
		if got, found := neighbouringBall(bowlers, c.from, c.step); got != c.want || found != c.found {
			t.Errorf("from %v by %v: got %v, %t", c.from, c.step, got, found)
		}
	}
}
