package screens

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/kit"
)

func TestShotControlsKeepAShotForEachBowlerAndLineUpAGuidedOne(t *testing.T) {
	controls := newShotControls(map[string]match.ThrowSettings{
		"ann": {Rack: record.Line{Stand: 10, Aim: 17}, Spare: record.Line{Stand: 30, Aim: 5}, SparePace: lane.Fast},
	})
	sheet := &match.Sheet{Bowlers: []bowling.Bowler{
		{Player: bowling.Player{Name: "ANN", Guided: true}},
		{Player: bowling.Player{Bumpers: true}, Seat: 1},
	}}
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

// practiceAt returns a sheet on which a guided bowler practises at some pins.
func practiceAt(leave bowling.Leave) *match.Sheet {
	return &match.Sheet{
		Bowlers: []bowling.Bowler{{Player: bowling.Player{Guided: true}}},
		Drill:   &match.Drill{Leaves: []bowling.Leave{leave}},
	}
}

func TestAnySinglePinIsLinedUpWithinSixKeys(t *testing.T) {
	for _, pin := range bowling.FullRack.Pins() {
		sheet := practiceAt(bowling.LeaveOf(pin))
		controls := newShotControls(nil)
		first := controls.shot(sheet)
		if first.Stand != lane.FirstShot().Stand || first.Aim != lane.FirstShot().Aim {
			t.Fatalf("the %d pin opens on %+v", pin, first)
		}
		target := first.PointedAt(pin).Aim
		for range 6 {
			if aim := controls.shot(sheet).Aim; aim != target {
				controls.handleKey(sheet, keyOf(kit.If(aim < target, '4', '6')))
			}
		}
		if aim := controls.shot(sheet).Aim; max(aim-target, target-aim) > 2 {
			t.Errorf("the %d pin is at board %d, and six keys reach %d", pin, target, aim)
		}
	}
}

func TestTheNearestPinIsAStartAndNotTheAnswer(t *testing.T) {
	for leave, clears := range map[bowling.Leave]bool{
		bowling.LeaveOf(7): true, bowling.LeaveOf(10): true,
		bowling.LeaveOf(3, 10): false, bowling.LeaveOf(5, 7): false,
	} {
		sheet := practiceAt(leave)
		controls := newShotControls(nil)
		controls.handleKey(sheet, keyOf('a'))
		if shot := controls.shot(sheet); new(lane.Oil).Clears(leave, shot) != clears {
			t.Errorf("at the %v, %+v", leave, shot)
		}
	}
}
