package bowling

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// RollFrame records one whole frame written as marks, such as "7,/" or "X,X,7".
// It is stricter than [Parse], to catch slips of someone typing as they bowl: a
// spare must be written "/", and a number such as "72" needs its comma. A
// refused frame changes nothing and returns a [*FrameError].
func (g *Game) RollFrame(text string) error {
	if g.totalOnly {
		return &FrameError{Frame: LastFrame, Err: ErrGameOver}
	}
	draft := *g
	frame := draft.currentInPlace()
	for _, w := range splitWords(make([]word, 0, maxWords), normalize(text)) {
		if err := draft.rollMarks(frame, w.text); err != nil {
			return &FrameError{Frame: frame.number, Err: err}
		}
	}
	if !frame.complete {
		return frame.tooFewBallsError()
	}
	*g = draft
	return nil
}

// rollMarks rolls the balls of one word of [Game.RollFrame]. Its errors do not name the frame.
func (g *Game) rollMarks(frame *Frame, text string) error {
	if _, err := strconv.Atoi(text); err == nil && len(text) > 1 {
		return fmt.Errorf("%.20s is not one ball: write 0 to 9, X or /, with commas between balls", text)
	}
	for rest := text; rest != ""; {
		ball, length, err := notation{}.readBall(text, rest, frame)
		if err != nil {
			return err
		}
		delivery := Delivery{Ball: ball, Rack: frame.rack()}
		if delivery.Spare() && !strings.HasPrefix(rest, "/") {
			return fmt.Errorf("%d and %d make a spare: write %[1]d,/", AllPins-delivery.Rack.Standing, ball.Pins)
		}
		if err := g.rollIn(frame, ball); err != nil {
			return errors.Unwrap(err)
		}
		rest = rest[length:]
	}
	return nil
}
