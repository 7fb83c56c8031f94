package bowling

import "strings"

// Game is one bowler's ten frames. The zero value is a traditional game about to
// begin, and a copy is independent of its original.
type Game struct {
	rules  Rules
	frames [LastFrame]Frame
	// finished counts the complete frames.
	finished FrameNumber
	// total is the score of a game whose balls are not known, if totalOnly is set.
	total     Score
	totalOnly bool
}

// NewGame returns a game about to begin.
func NewGame(rules Rules) Game { return Game{rules: rules} }

// Roll records the next ball. An impossible ball changes nothing and returns a
// [*FrameError].
func (g *Game) Roll(b Ball) error {
	if g.totalOnly {
		return &FrameError{Frame: LastFrame, Err: ErrGameOver}
	}
	// The ball is tried on a copy first, because currentInPlace itself writes to the game.
	if _, err := g.Current().With(b); err != nil {
		return err
	}
	return g.rollIn(g.currentInPlace(), b)
}

// rollIn records a ball in a frame that currentInPlace returned.
func (g *Game) rollIn(frame *Frame, b Ball) error {
	if err := frame.roll(b); err != nil {
		return err
	}
	if frame.complete {
		g.finished++
	}
	return nil
}

// correct replaces the balls of frame n, as a [Correct] move does.
func (g *Game) correct(n FrameNumber, balls []Ball) error {
	if n < 1 || n > LastFrame || g.frames[n-1].thrown == 0 {
		return &FrameError{Frame: n, Err: ErrNotBowled}
	}
	frame := g.Frame(n).Before(0)
	for _, b := range balls {
		if err := frame.roll(b); err != nil {
			return err
		}
	}
	wasComplete := n <= g.finished
	if frame.thrown == 0 || (wasComplete && !frame.complete) {
		return frame.tooFewBallsError()
	}
	g.frames[n-1] = frame
	if frame.complete {
		g.finished = max(g.finished, n)
	}
	return nil
}

// Rules returns how the game is scored.
func (g *Game) Rules() Rules { return g.rules }

// Complete reports whether the last ball has been thrown.
func (g *Game) Complete() bool { return g.finished == LastFrame }

func (g *Game) hasBalls() bool { return g.frames[0].thrown > 0 }

// Finished returns how many frames are complete.
func (g *Game) Finished() FrameNumber { return g.finished }

// framesLeft returns how many frames have not been begun.
func (g *Game) framesLeft() FrameNumber {
	left := LastFrame - g.finished
	if left > 0 && g.Current().thrown > 0 {
		left--
	}
	return left
}

// Frame returns frame n. It panics unless that is from 1 to [LastFrame].
func (g *Game) Frame(n FrameNumber) Frame {
	frame := g.frames[n-1]
	frame.number = n
	frame.rules = g.rules
	return frame
}

// Current returns the frame that takes the next ball, or the tenth at the end.
func (g *Game) Current() Frame { return g.Frame(min(g.finished+1, LastFrame)) }

// currentInPlace is like [Game.Current], but returns the game's own frame and not a copy.
// It fills in the frame's number and rules, which a zero Game lacks.
func (g *Game) currentInPlace() *Frame {
	n := min(g.finished+1, LastFrame)
	frame := &g.frames[n-1]
	frame.number = n
	frame.rules = g.rules
	return frame
}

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
