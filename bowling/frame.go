package bowling

import "strings"

// FrameNumber counts frames from 1 to [LastFrame].
type FrameNumber int

// LastFrame is the tenth, the only frame that can hold three balls.
const LastFrame FrameNumber = 10

// Frame is one bowler's turn, complete or not. Frames come from a [Game].
type Frame struct {
	number FrameNumber
	rules  Rules
	balls  [3]Ball
	thrown int
	// down is the pins fallen from the present rack, and midRack is set once a ball
	// has been thrown at that rack.
	down     Pins
	midRack  bool
	complete bool
}

// Number returns the frame's place in its game.
func (f Frame) Number() FrameNumber { return f.number }

// Deliveries returns the balls thrown so far.
func (f Frame) Deliveries() []Delivery {
	deliveries := make([]Delivery, f.thrown)
	for i, ball := range f.balls[:f.thrown] {
		deliveries[i] = Delivery{Ball: ball, Rack: f.Before(i).Rack()}
	}
	return deliveries
}

// Balls returns the balls thrown so far.
func (f Frame) Balls() []Ball { return f.balls[:f.thrown] }

// Before returns the frame as it stood before one of its balls, counted from 0.
func (f Frame) Before(ball int) Frame {
	before := Frame{number: f.number, rules: f.rules}
	for _, b := range f.balls[:min(max(ball, 0), f.thrown)] {
		_ = before.roll(b) // The frame has accepted this ball before.
	}
	return before
}

// With returns the frame after one more ball, which is how a [Correct] is put
// together. The game that the frame came from does not change.
func (f Frame) With(b Ball) (Frame, error) {
	err := f.roll(b)
	return f, err
}

// Rack returns the pins that the frame's next ball faces.
func (f Frame) Rack() Rack { return f.rack() }

// Complete reports whether the frame has all its balls.
func (f Frame) Complete() bool { return f.complete }

// Strike reports whether the first ball was a strike.
func (f Frame) Strike() bool { return f.balls[0].Pins == AllPins }

// String returns the frame's marks, such as "7/", with a split in brackets: "(8)1".
func (f Frame) String() string {
	var marks strings.Builder
	for _, d := range f.Deliveries() {
		if d.Split {
			marks.WriteString("(" + d.Mark() + ")")
		} else {
			marks.WriteString(d.Mark())
		}
	}
	return marks.String()
}

// The unexported methods take a pointer because they run for every ball scored.

func (f *Frame) rack() Rack {
	if f.down == 0 {
		return Rack{Standing: AllPins, Fresh: !f.midRack, Pins: FullRack}
	}
	return Rack{Standing: AllPins - f.down, Pins: f.balls[f.thrown-1].Left}
}

// strikeOrSpare reports whether the frame's first two balls cleared the rack.
func (f *Frame) strikeOrSpare() bool { return f.balls[0].Pins+f.balls[1].Pins >= AllPins }

// roll adds a ball to the frame. A refused ball changes nothing.
func (f *Frame) roll(b Ball) error {
	if f.complete {
		return &FrameError{Frame: f.number, Err: f.tooManyBallsError()}
	}
	if err := f.rack().check(b); err != nil {
		return &FrameError{Frame: f.number, Err: err}
	}
	if f.rules == NoTap && b.Pins == AllPins-1 && !f.midRack {
		b = Ball{Pins: AllPins}
	}
	if b.Left != 0 {
		b.Split = !f.midRack && b.Left.Split()
	}
	f.balls[f.thrown] = b
	f.thrown++
	f.down += b.Pins
	cleared := f.down == AllPins
	f.midRack = !cleared
	if cleared {
		f.down = 0
	}
	earnedFillBalls := f.number == LastFrame && f.rules != CurrentFrame && f.strikeOrSpare()
	if earnedFillBalls {
		f.complete = f.thrown == 3
	} else {
		f.complete = cleared || f.thrown == 2
	}
	return nil
}

// tooManyBallsError returns the reason why a complete frame takes no more balls.
func (f *Frame) tooManyBallsError() error {
	if f.number < LastFrame {
		return ErrFrameOver
	}
	if f.strikeOrSpare() {
		return ErrGameOver
	}
	return ErrNoFillBall
}

func (f *Frame) pinfall() Score {
	return Score(f.balls[0].Pins + f.balls[1].Pins + f.balls[2].Pins)
}
