package screens

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
)

func TestShotControlsKeepAShotForEachBowlerAndLineUpSpares(t *testing.T) {
	controls := newShotControls(map[string]match.ThrowSettings{
		"ann": {Rack: match.Line{Stand: 10, Aim: 17}, Spare: match.Line{Stand: 30, Aim: 5}, SparePace: lane.Fast},
	})
	sheet := &match.Sheet{Bowlers: []bowling.Bowler{{Player: bowling.Player{Name: "ANN"}}, {Seat: 1}}}
	wantShot := func(want lane.Shot) {
		t.Helper()
		if got := controls.shot(sheet); got != want {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
	controls.handleKey(sheet, keyOf('4'))
	wantShot(lane.Shot{Line: lane.Line{Stand: 10, Aim: 18}})
	sheet.Turn = 1
	wantShot(lane.BookShot(bowling.FullRack, false))
	controls.adjust(sheet, shotAdjustment{part: handPart, step: 1})
	wantShot(lane.BookShot(bowling.FullRack, true))

	sheet.Turn = 0
	sheet.Bowlers[0].Game = parseGame(t, "9")
	spare := lane.BookShot(bowling.LeaveOf(10), false)
	spare.Pace = lane.Fast
	controls.adjust(sheet, shotAdjustment{part: aimPart, step: -1})
	aim := controls.shot(sheet).Aim
	saved := controls.finishThrow(sheet)
	if aim != spare.Aim+1 || saved.Rack.Aim != 18 {
		t.Errorf("the aim is %d, and the settings to save are %+v", aim, saved)
	}
	wantShot(spare)
}
