package screens

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
)

func TestStanceKeepsAShotForEachBowlerAndLinesUpSpares(t *testing.T) {
	s := newShotControls(map[string]match.ThrowSettings{"ann": {Rack: match.Line{Stand: 10, Aim: 17}, Spare: match.Line{Stand: 30, Aim: 5}, SparePace: lane.Fast}})
	sheet := &match.Sheet{Bowlers: []bowling.Bowler{{Player: bowling.Player{Name: "ANN"}}, {Seat: 1}}}
	want := func(shot lane.Shot) {
		t.Helper()
		if got := s.shot(sheet); got != shot {
			t.Errorf("got %+v, want %+v", got, shot)
		}
	}
	s.press(sheet, keyOf('4'))
	want(lane.Shot{Line: lane.Line{Stand: 10, Aim: 18}})
	sheet.Turn = 1
	want(lane.BookShot(bowling.FullRack, false))
	s.nudge(sheet, nudge{handPart, 1})
	want(lane.BookShot(bowling.FullRack, true))

	sheet.Turn, sheet.Bowlers[0].Game = 0, gameOf(t, "9")
	spare := lane.BookShot(bowling.LeaveOf(10), false)
	spare.Pace = lane.Fast
	s.nudge(sheet, nudge{aimPart, -1})
	if got := s.shot(sheet).Aim; got != spare.Aim+1 || s.thrown(sheet).Rack.Aim != 18 {
		t.Errorf("it aims at %d, and remembers %+v", got, s.thrown(sheet))
	}
	want(spare)
}
