package screens

import (
	"fmt"
	"testing"

	"arcade/bowling"
)

func TestBallInputTurnsKeysIntoOneBall(t *testing.T) {
	full := bowling.Rack{Standing: 10, Fresh: true, Pins: bowling.FullRack}
	split := bowling.Rack{Standing: 2, Pins: bowling.LeaveOf(7, 10)}
	for _, c := range []struct {
		mode       entryMode
		rack       bowling.Rack
		keys, want string
	}{
		{byCount, full, "7", "{7 false false }"},
		{byCount, full, "f", "{0 true false }"},
		{byCount, split, "/", "{2 false false }"},
		{byCount, split, "x", "only 2 pins are standing"},
		{byCount, full, "⏎", "not accepted"},
		{byPins, full, "7550⏎", "{8 false false 7-10}"},
		{byPins, full, "7u⏎", "{10 false false }"},
		{byPins, split, "6", "pin 6 is already down"},
		{byPins, full, "u", "not accepted"},
	} {
		input := ballInput{mode: c.mode}
		got := "not accepted"
		for _, char := range c.keys {
			if !input.accepts(keyOf(char)) {
				break
			}
			ball, complete, err := input.handleKey(keyOf(char), c.rack)
			if err != nil {
				got = err.Error()
			} else if complete {
				got = fmt.Sprint(ball)
			}
		}
		if got != c.want {
			t.Errorf("%q: got %s, want %s", c.keys, got, c.want)
		}
	}
}
