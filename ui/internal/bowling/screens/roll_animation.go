package screens

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/draw"
	"arcade/ui/internal/bowling/match"
)

// These say for how many frames the picture stays once a ball's outcome is known.
const (
	holdFrames            = 24
	holdFramesWithCallout = 40
	holdFramesAfter300    = 120
)

// These say how many times slower a replay is, down the lane and among the pins.
const replaySlowdownOnLane, replaySlowdownAtPins = 1.5, 3.5

// rollAnimation shows a ball that has already been scored and saved.
type rollAnimation struct {
	*match.ThrowResult
	callout callout
	// frame is the position in the ball's Frames. In a replay it falls between two of them.
	frame float64
	// outcomeFrame is the frame from which the outcome is plain to see: the last pin to fall is
	// going down, and the ball is past any pins that stay up.
	outcomeFrame int
	isReplay     bool
}

func newRollAnimation(thrown *match.ThrowResult, c callout) *rollAnimation {
	const framesToFall = 6
	decisive := slices.IndexFunc(thrown.Frames, func(frame lane.Frame) bool {
		var upright bowling.Leave
		furthestDepth := 0.0
		for i, pose := range frame.Pins {
			if !pose.Gone && pose.Tilt == 0 {
				pin := bowling.Pin(i + 1)
				upright |= bowling.LeaveOf(pin)
				furthestDepth = lane.Spot(pin).Y
			}
		}
		return upright == thrown.Left && frame.Ball.Y > furthestDepth
	})
	if decisive < 0 {
		decisive = len(thrown.Frames) - 1
	}
	return &rollAnimation{ThrowResult: thrown, callout: c, outcomeFrame: decisive + framesToFall}
}

// startReplay goes back to the first frame, to show the ball again in slow motion.
func (r *rollAnimation) startReplay() {
	r.frame = 0
	r.isReplay = true
}

func (r *rollAnimation) advance() bool {
	switch {
	case !r.isReplay || r.outcomeKnown():
		r.frame++
	case draw.LaneViewpointFor(r.currentFrame().Ball) == draw.LaneCloseUp:
		r.frame += 1 / replaySlowdownAtPins
	default:
		r.frame += 1 / replaySlowdownOnLane
	}
	hold := holdFramesWithCallout
	switch {
	case r.callout.word == "" || r.isReplay:
		hold = holdFrames
	case r.callout.perfect:
		hold = holdFramesAfter300
	}
	return int(r.frame) < r.outcomeFrame+hold
}

// outcomeKnown reports whether the outcome may be announced. Pins that are down may still be sliding.
func (r *rollAnimation) outcomeKnown() bool { return int(r.frame) >= r.outcomeFrame }

// currentFrame returns where the ball and the pins are, interpolated between two of the ball's frames.
func (r *rollAnimation) currentFrame() lane.Frame {
	index := int(r.frame)
	fraction := r.frame - float64(index)
	last := len(r.Frames) - 1
	from, to := &r.Frames[min(index, last)], &r.Frames[min(index+1, last)]
	between := func(a, b lane.Point) lane.Point {
		return lane.Point{X: a.X + (b.X-a.X)*fraction, Y: a.Y + (b.Y-a.Y)*fraction}
	}

	frame := *from
	frame.Ball = between(from.Ball, to.Ball)
	for i := range frame.Pins {
		before, after := from.Pins[i], to.Pins[i]
		pose := &frame.Pins[i]
		pose.At = between(before.At, after.At)
		pose.Tilt = before.Tilt + (after.Tilt-before.Tilt)*fraction
		if pose.Tilt == 0 || before.Tilt == 0 {
			pose.Toward = after.Toward // An upright pin leans in no direction to start from.
		} else {
			pose.Toward = between(before.Toward, after.Toward)
		}
	}
	return frame
}

func (r *rollAnimation) scene() draw.LaneScene {
	frame := r.currentFrame()
	inchesRolled := min(int(frame.Ball.Y+lane.Length), len(r.Path))
	scene := draw.LaneScene{
		Frame: frame,
		Track: r.Path[:inchesRolled],
	}
	if r.outcomeKnown() {
		scene.Banner = draw.LaneBanner{Word: r.callout.word, Strike: r.callout.strikes > 0, BadNews: r.callout.bad}
	}
	return scene
}
