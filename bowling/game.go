package bowling

import "strings"

// Game is one bowler's ten frames. The zero value is a game about to begin, and
// a copy is independent of its original.
type Game struct {
	frames [LastFrame]Frame
	// finished counts the complete frames.
	finished FrameNumber
}

// Roll records the next ball. An impossible ball changes nothing and returns a
// [*FrameError].
func (g *Game) Roll(b Ball) error {
	frame := g.Current()
	if err := frame.roll(b); err != nil {
		return err
	}
	g.frames[frame.number-1] = frame
	if frame.complete() {
		g.finished++
	}
	return nil
}

// Complete reports whether the last ball has been thrown.
func (g *Game) Complete() bool { return g.finished == LastFrame }

// Finished returns how many frames are complete.
func (g *Game) Finished() FrameNumber { return g.finished }

// Frame returns frame n, which must be from 1 to [LastFrame].
func (g *Game) Frame(n FrameNumber) Frame {
	frame := g.frames[n-1]
	frame.number = n
	return frame
}

// Current returns the frame that takes the next ball, or the tenth at the end.
func (g *Game) Current() Frame { return g.Frame(min(g.finished+1, LastFrame)) }

// String returns the game as sheet marks, such as "X 7/ 9-".
func (g *Game) String() string {
	var frames []string
	for _, frame := range g.frames {
		if frame.thrown > 0 {
			frames = append(frames, frame.String())
		}
	}
	return strings.Join(frames, " ")
}
