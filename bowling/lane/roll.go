package lane

import (
	"math"

	"arcade/bowling"
)

// FramesPerSecond is the rate at which an [Outcome]'s frames are meant to be shown.
const FramesPerSecond = 30

const (
	// inchesPerFrame shows the run down the lane at about one and a half times its speed.
	inchesPerFrame = 16
	// stepsPerFrame shows the pins at two fifths of their speed.
	stepsPerFrame = 8
	// maxDeckFrames ends the simulation of the pins, even if some are still moving.
	maxDeckFrames = 80
	// deckFront is the Y at which the ball nears the pins, and the deck takes over from the trajectory.
	deckFront = -16
)

// Pose is how a pin stands, falls or lies.
type Pose struct {
	// At is under the pin's middle, and Toward is the direction that its head leans in.
	At, Toward Point
	// Tilt is from 0, upright, to 1, flat.
	Tilt float64
	// Gone is set on a pin that is in the pit, or was not in the rack.
	Gone bool
}

// Frame is one picture of a roll.
type Frame struct {
	Ball Point
	// Pins holds pin 1 first.
	Pins [bowling.AllPins]Pose
}

// Outcome is the result of a throw.
type Outcome struct {
	// Ball is the pins that fell and those left, ready for the sheet.
	bowling.Ball
	// Gutter is set if the ball left the lane without touching a pin.
	Gutter bool
	// Frames shows the roll from the foul line until the pins come to rest.
	Frames []Frame
	// Path is the ball's track as if no pin stood, with a point for each inch as in [Oil.Path].
	Path []Point
	// Angle is the degrees by which the ball was heading right at the head pin.
	Angle float64
}

// Racked returns the picture of some pins on their spots, before the ball is thrown.
func Racked(standing bowling.Leave, from Board) Frame {
	d := newDeck(standing)
	d.ball.position = Point{X: from.x(), Y: -Length}
	return d.frame()
}

// Roll sends a ball at some standing pins. Bumpers keep it out of the gutters.
func (o *Oil) Roll(standing bowling.Leave, throw Throw, bumpers bool) Outcome {
	run := o.trajectory(throw, bumpers)
	d := newDeck(standing)
	frames := make([]Frame, 0, Length/inchesPerFrame+maxDeckFrames)
	for inch := 0; inch <= Length+deckFront; inch += inchesPerFrame {
		d.ball.position = run.path[inch]
		frames = append(frames, d.frame())
	}
	d.ball.velocity = run.entryVelocity
	d.rollingVelocity = run.headPinVelocity
	d.bumpers = bumpers
	for frame := 0; frame < maxDeckFrames && d.moving(); frame++ {
		for range stepsPerFrame {
			d.step()
		}
		frames = append(frames, d.frame())
	}
	left := d.standing()
	return Outcome{
		Ball:   bowling.Ball{Pins: standing.Count() - left.Count(), Left: left},
		Gutter: d.guttered && !d.struck,
		Frames: frames,
		Path:   run.path,
		Angle:  math.Atan2(run.headPinVelocity.X, run.headPinVelocity.Y) * 180 / math.Pi,
	}
}
