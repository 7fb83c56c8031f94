package bowling_test

import (
	"errors"
	"fmt"
	"testing"

	"arcade/bowling"
)

func TestOnlyAFirstBallOfOneToEightPinsLeavesASplit(t *testing.T) {
	for pins, wanted := range map[bowling.Pins]error{0: bowling.ErrNotASplit, 1: nil, 8: nil, 9: bowling.ErrNotASplit} {
		var game bowling.Game
		err := game.Roll(bowling.Ball{Pins: pins, Split: true})
		want(t, fmt.Sprint("the error of a split after ", pins), errors.Unwrap(err), wanted)
	}
}

func TestABallLeavesNoMorePinsThanStood(t *testing.T) {
	rack := bowling.Rack{Standing: 2}
	ball, err := rack.Leaving(bowling.LeaveOf(7, 10))
	if err != nil || ball.Pins != 0 {
		t.Errorf("missing both gave %+v, %v", ball, err)
	}
	_, err = rack.Leaving(bowling.LeaveOf(4, 7, 10))
	want[error](t, "the error of leaving three", err, bowling.TooManyPinsError{Standing: 2})
}
