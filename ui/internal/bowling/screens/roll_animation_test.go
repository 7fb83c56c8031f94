package screens

import (
	"testing"

	"arcade/bowling"
	"arcade/bowling/lane"
)

func isUpright(pose lane.Pose) bool { return !pose.Gone && pose.Tilt == 0 }

func TestOutcomeIsAnnouncedSoonAfterItIsPlainAndNeverBefore(t *testing.T) {
	for timing := lane.Timing(-1); timing <= 1; timing += 0.05 {
		for _, standing := range []bowling.Leave{bowling.FullRack, bowling.LeaveOf(10)} {
			r := newRollAnimation(throwAt(standing, timing), callout{})
			// lastAction is the last frame in which a pin began to fall, or the ball was short of the pit.
			lastAction := 0
			uprightBefore := standing.Count()
			for ; !r.outcomeKnown(); r.advance() {
				frame := r.currentFrame()
				upright := bowling.Pins(0)
				for _, pose := range frame.Pins {
					if isUpright(pose) {
						upright++
					}
				}
				if upright < uprightBefore || frame.Ball.Y <= lane.DeckDepth {
					uprightBefore = upright
					lastAction = int(r.frame)
				}
			}
			tooLate := r.outcomeFrame-lastAction > lane.FramesPerSecond/3
			for i, pose := range r.currentFrame().Pins {
				if r.Left.Has(bowling.Pin(i+1)) != isUpright(pose) || tooLate {
					t.Fatalf("%v at %.2f: announced at frame %d, after %d, with pin %d as %+v",
						standing, timing, r.outcomeFrame, lastAction, i+1, pose)
				}
			}
		}
	}
}

func TestReplayIsSlowAndShowsTheSameBall(t *testing.T) {
	var frames [2]int
	var ends [2]lane.Point
	for i, isReplay := range []bool{false, true} {
		r := newRollAnimation(throwAt(bowling.FullRack, 0), callout{})
		r.isReplay = isReplay
		for ; !r.outcomeKnown(); r.advance() {
			frames[i]++
		}
		r.frame = float64(r.outcomeFrame)
		ends[i] = r.currentFrame().Ball
	}
	if frames[1] < 2*frames[0] || ends[0] != ends[1] {
		t.Errorf("the roll and its replay took %v frames, and ended at %v", frames, ends)
	}
}
