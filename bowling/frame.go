package bowling

import "strings"

// FrameNumber counts frames from 1 to [LastFrame].
type FrameNumber int

// LastFrame is the tenth, the only frame that can hold three balls.
const LastFrame FrameNumber = 10

// Frame is one bowler's turn, complete or not. Frames come from a [Game].
type Frame struct {
	number FrameNumber
	balls  [3]Ball
	thrown int
}

// Number returns the frame's place in its game.
func (f Frame) Number() FrameNumber { return f.number }

// Deliveries returns the balls thrown so far.
func (f Frame) Deliveries() []Delivery {
	deliveries := make([]Delivery, f.thrown)
	rack := freshRack
	for i, ball := range f.balls[:f.thrown] {
		deliveries[i] = Delivery{Ball: ball, Rack: rack}
		rack = rack.after(ball)
	}
	return deliveries
}

// Rack returns the pins that the frame's next ball faces.
func (f Frame) Rack() Rack { return f.rack() }

// Complete reports whether the frame has all its balls.
func (f Frame) Complete() bool { return f.complete() }

// Strike reports whether the first ball was a strike.
func (f Frame) Strike() bool { return f.balls[0].Pins == AllPins }

// Spare reports whether the first two balls made a spare.
func (f Frame) Spare() bool { return !f.Strike() && f.cleared() }

// String returns the frame's marks, such as "7/".
func (f Frame) String() string {
	var marks strings.Builder
	for _, d := range f.Deliveries() {
		marks.WriteString(d.Mark())
	}
	return marks.String()
}

// The unexported methods take a pointer because they run for every ball scored.

func (f *Frame) rack() Rack {
	rack := freshRack
	for _, ball := range f.balls[:f.thrown] {
		rack = rack.after(ball)
	}
	return rack
}

// cleared reports a strike or a spare.
func (f *Frame) cleared() bool { return f.balls[0].Pins+f.balls[1].Pins >= AllPins }

func (f *Frame) complete() bool {
	switch {
	case !f.cleared():
		return f.thrown == 2
	case f.number == LastFrame:
		return f.thrown == 3
	default:
		return true
	}
}

func (f *Frame) roll(b Ball) error {
	if err := f.refusal(b); err != nil {
		return &FrameError{Frame: f.number, Err: err}
	}
	f.balls[f.thrown] = b
	f.thrown++
	return nil
}

func (f *Frame) refusal(b Ball) error {
	switch {
	case !f.complete():
		return f.rack().check(b)
	case f.number < LastFrame:
		return ErrFrameOver
	case f.cleared():
		return ErrGameOver
	default:
		return ErrNoFillBall
	}
}

func (f *Frame) pinfall() Score {
	return Score(f.balls[0].Pins + f.balls[1].Pins + f.balls[2].Pins)
}
