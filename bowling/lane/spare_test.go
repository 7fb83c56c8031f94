package lane_test

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
)

func TestShotThatClearsDoesSo(t *testing.T) {
	var oil lane.Oil
	own := lane.FirstShot()
	own.SpareBall = true
	for _, leave := range []bowling.Leave{
		bowling.LeaveOf(10), bowling.LeaveOf(2, 4, 5, 8), bowling.LeaveOf(3, 6, 10), bowling.LeaveOf(2, 8),
		bowling.LeaveOf(3, 10), bowling.LeaveOf(4, 5), bowling.LeaveOf(5, 7),
	} {
		if shot, found := oil.ShotThatClears(leave, own); !found || !oil.Clears(leave, shot) {
			t.Errorf("at the %v: %+v, %v", leave, shot, found)
		}
	}
	if shot, _ := oil.ShotThatClears(bowling.LeaveOf(5), own); shot.Stand != own.Stand {
		t.Errorf("a single pin moved the bowler to %+v", shot)
	}
}
