package screens

import (
	"fmt"
	"testing"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/ui/internal/kit"
)

func keyOf(char rune) kit.Key {
	press := tea.KeyPressMsg{Code: char, Text: string(char)}
	if char == '⏎' {
		press = tea.KeyPressMsg{Code: tea.KeyEnter}
	}
	k, _ := kit.Normalise(press)
	return k
}

func gameOf(t *testing.T, marks string) bowling.Game {
	t.Helper()
	game, err := bowling.ParsePartial(marks, bowling.Traditional)
	if err != nil {
		t.Fatal(err)
	}
	return game
}

func TestPadTurnsKeysIntoOneBall(t *testing.T) {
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
		{byCount, full, "⏎", "not taken"},
		{byPins, full, "7550⏎", "{8 false false 7-10}"},
		{byPins, full, "7u⏎", "{10 false false }"},
		{byPins, split, "6", "pin 6 is already down"},
		{byPins, full, "u", "not taken"},
	} {
		p, got := ballInput{mode: c.mode}, "not taken"
		for _, char := range c.keys {
			if !p.takes(keyOf(char)) {
				break
			}
			if ball, whole, err := p.press(keyOf(char), c.rack); err != nil {
				got = err.Error()
			} else if whole {
				got = fmt.Sprint(ball)
			}
		}
		if got != c.want {
			t.Errorf("%q: got %s, want %s", c.keys, got, c.want)
		}
	}
}
