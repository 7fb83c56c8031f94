package screens

import (
	"math/rand/v2"
	"strings"
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/match"
)

func thrown(standing bowling.Leave, timing lane.Timing) *match.Thrown {
	shot := lane.BookShot(standing, false)
	throw := shot.Throw(lane.House, timing, rand.New(rand.NewPCG(1, 1)))
	before := match.Sheet{Bowlers: make([]bowling.Bowler, 1), Drill: &match.Drill{Leaves: []bowling.Leave{standing}}}
	return &match.Thrown{Outcome: new(lane.Oil).Roll(standing, throw, false), Before: before, Shot: shot, Timing: timing}
}

func TestOutcomeIsToldSoonAfterItIsPlainAndNeverBefore(t *testing.T) {
	for timing := lane.Timing(-1); timing <= 1; timing += 0.05 {
		for _, standing := range []bowling.Leave{bowling.FullRack, bowling.LeaveOf(10)} {
			r, lastFall := newRollAnimation(thrown(standing, timing), callout{}), 0
			for upright := standing.Count(); !r.settled(); r.advance() {
				now := bowling.Pins(0)
				for _, pose := range r.now().Pins {
					if !pose.Gone && pose.Tilt == 0 {
						now++
					}
				}
				if now < upright || r.now().Ball.Y <= lane.DeckDepth {
					upright, lastFall = now, int(r.frame)
				}
			}
			for i, pose := range r.now().Pins {
				if r.Left.Has(bowling.Pin(i+1)) != (!pose.Gone && pose.Tilt == 0) || r.decided-lastFall > lane.FramesPerSecond/3 {
					t.Fatalf("%v at %.2f: told at frame %d, after %d, with pin %d as %+v", standing, timing, r.decided, lastFall, i+1, pose)
				}
			}
		}
	}
}

func TestReplayIsSlowAndShowsTheSameBall(t *testing.T) {
	var frames [2]int
	var ends [2]lane.Point
	for i, replay := range []bool{false, true} {
		r := newRollAnimation(thrown(bowling.FullRack, 0), callout{})
		for r.replay = replay; !r.settled(); r.advance() {
			frames[i]++
		}
		r.frame = float64(r.decided)
		ends[i] = r.now().Ball
	}
	if frames[1] < 2*frames[0] || ends[0] != ends[1] {
		t.Errorf("it took %v frames, and ended at %v", frames, ends)
	}
}

func TestEveryBallTeaches(t *testing.T) {
	for _, c := range []struct {
		standing bowling.Leave
		timing   lane.Timing
		want     string
	}{
		{bowling.FullRack, 0, "in the pocket at 4°, on time."}, {bowling.FullRack, 0.25, "light at 4°, a touch late."},
		{bowling.FullRack, -0.3, "high at 4°, a touch early."}, {bowling.LeaveOf(5), 0.7, "right of the 5 pin, released late."},
		{bowling.LeaveOf(10), 1, "In the gutter, released late."},
	} {
		if got := describeThrow(thrown(c.standing, c.timing)); !strings.HasSuffix(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
