package screens

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
)

// How many frames the outcome stays: plain, under a banner, and after a 300.
const (
	pauseFrames   = 24
	bannerFrames  = 40
	perfectFrames = 120
	// A replay takes so many frames for each: down the lane, and among the pins.
	replayRun, replayPins = 1.5, 3.5
)

// rollAnimation is a ball being shown. It has been scored and saved already.
type rollAnimation struct {
	*match.Thrown
	feat callout
	// frame is between two of the ball's in a replay.
	frame float64
	// decided is the frame at which the last pin to fall is going, or the ball is past.
	decided int
	replay  bool
}

func newRollAnimation(thrown *match.Thrown, f callout) *rollAnimation {
	const fallTime = 6
	r := &rollAnimation{Thrown: thrown, feat: f}
	r.decided = slices.IndexFunc(r.Frames, func(frame lane.Frame) bool {
		left, furthest := bowling.Leave(0), 0.0
		for i, pose := range frame.Pins {
			if pin := bowling.Pin(i + 1); !pose.Gone && pose.Tilt == 0 {
				left, furthest = left|bowling.LeaveOf(pin), lane.Spot(pin).Y
			}
		}
		return left == r.Left && frame.Ball.Y > furthest
	})
	if r.decided < 0 {
		r.decided = len(r.Frames) - 1
	}
	r.decided += fallTime
	return r
}

func (r *rollAnimation) advance() bool {
	switch {
	case !r.replay || r.settled():
		r.frame++
	case draw.LaneViewpointFor(r.now().Ball) == draw.LaneCloseUp:
		r.frame += 1 / replayPins
	default:
		r.frame += 1 / replayRun
	}
	stay := bannerFrames
	switch {
	case r.feat.word == "" || r.replay:
		stay = pauseFrames
	case r.feat.flawless:
		stay = perfectFrames
	}
	return int(r.frame) < r.decided+stay
}

// settled reports whether the outcome may be told. Pins that are down may slide on.
func (r *rollAnimation) settled() bool { return int(r.frame) >= r.decided }

func (r *rollAnimation) now() lane.Frame {
	last := len(r.Frames) - 1
	frame, next, share := r.Frames[min(int(r.frame), last)], r.Frames[min(int(r.frame)+1, last)], r.frame-float64(int(r.frame))
	between := func(a, b lane.Point) lane.Point {
		return lane.Point{X: a.X + (b.X-a.X)*share, Y: a.Y + (b.Y-a.Y)*share}
	}
	frame.Ball = between(frame.Ball, next.Ball)
	for i := range frame.Pins {
		pose := &frame.Pins[i]
		pose.At, pose.Tilt = between(pose.At, next.Pins[i].At), pose.Tilt+(next.Pins[i].Tilt-pose.Tilt)*share
		if frame.Pins[i].Tilt == 0 || r.Frames[min(int(r.frame), last)].Pins[i].Tilt == 0 {
			pose.Toward = next.Pins[i].Toward
		} else {
			pose.Toward = between(pose.Toward, next.Pins[i].Toward)
		}
	}
	return frame
}

func (r *rollAnimation) scene() draw.LaneScene {
	frame := r.now()
	scene := draw.LaneScene{
		Frame: frame, SpareBall: r.Shot.SpareBall, Bumpers: r.Before.Up().Bumpers,
		Track: r.Path[:min(int(frame.Ball.Y+lane.Length), len(r.Path))],
	}
	if r.settled() {
		scene.Banner.Text, scene.BadNews = r.feat.word, r.feat.mishap
	}
	return scene
}
