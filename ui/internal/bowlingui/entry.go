package bowlingui

import (
	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/kit"
)

var (
	pinKeys   = kit.Bind("0-9", "pins", "")
	strikeKey = kit.Bind("x", "strike", "x", "*", "+")
	spareKey  = kit.Bind("/", "spare", "/")
	missKey   = kit.Bind("-", "miss", "-")
	foulKey   = kit.Bind("f", "foul", "f", ".", ",")
)

// numpadHelp lists the keys that let a whole game be entered from the numpad.
var numpadHelp = []key.Binding{missKey, kit.Bind("* +", "strike", ""), kit.Bind(".", "foul", "")}

// isBall reports whether a key enters a ball.
func isBall(k kit.Key) bool {
	_, isDigit := k.Digit()
	return isDigit || key.Matches(k, strikeKey, spareKey, missKey, foulKey)
}

// ballFor returns the ball that such a key stands for on a rack.
func ballFor(k kit.Key, rack bowling.Rack) (bowling.Ball, error) {
	switch {
	case key.Matches(k, strikeKey):
		return rack.Strike()
	case key.Matches(k, spareKey):
		return rack.Spare()
	default:
		digit, _ := k.Digit()
		return bowling.Ball{Pins: bowling.Pins(digit), Foul: key.Matches(k, foulKey)}, nil
	}
}
