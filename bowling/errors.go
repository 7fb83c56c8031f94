package bowling

import (
	"errors"
	"fmt"
)

// Reasons for refusing a ball. They arrive wrapped in a [FrameError].
var (
	ErrPinCount           = errors.New("a ball knocks down 0 to 10 pins")
	ErrFoulWithPins       = errors.New("a foul scores no pins")
	ErrSpareOnFirstBall   = errors.New("a spare needs a first ball before it")
	ErrStrikeOnSecondBall = errors.New("ten pins on the second ball is a spare (/), not a strike")
	ErrNotASplit          = errors.New("only a first ball of 1 to 8 pins can leave a split")
	ErrLeave              = errors.New("those pins cannot be the ones left standing")
	ErrFrameOver          = errors.New("too many balls: the frame is over")
	ErrNoFillBall         = errors.New("too many balls: an open frame earns no fill ball")
	ErrGameOver           = errors.New("too many balls: the game is over")
)

// TooManyPinsError refuses a ball that knocks down more pins than stand.
type TooManyPinsError struct {
	Standing Pins
}

func (e TooManyPinsError) Error() string {
	if e.Standing == 1 {
		return "only 1 pin is standing"
	}
	return fmt.Sprintf("only %d pins are standing", e.Standing)
}

// FrameError says in which frame something went wrong.
type FrameError struct {
	Frame FrameNumber
	Err   error
}

func (e *FrameError) Error() string { return fmt.Sprintf("frame %d: %v", e.Frame, e.Err) }

// Unwrap returns the cause.
func (e *FrameError) Unwrap() error { return e.Err }
