package screens

import (
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
)

func TestDescribeThrowGivesTheHitAndTheTiming(t *testing.T) {
	for _, c := range []struct {
		standing bowling.Leave
		timing   lane.Timing
		want     string
	}{
		{bowling.FullRack, -0.05, "In the pocket, on time."},
		{bowling.FullRack, 0.25, "Light, a touch late."},
		{bowling.FullRack, -0.3, "High, a touch early."},
		{bowling.LeaveOf(5), 0.7, "Right of the 5 pin, released late."},
		{bowling.LeaveOf(10), 1, "In the gutter, released late."},
	} {
		if got := describeThrow(&throwAt(c.standing, c.timing).PastThrow); !strings.HasSuffix(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
