package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var (
	// A click on a binding in the footer presses its first key. A click on "0-9" cannot say which
	// digit it means, so the first key is empty.
	digitKeys = []string{"", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9"}

	countKeys  = kit.Bind("0-9", "pins", digitKeys...)
	markKeys   = kit.Bind("1-0", "mark standing", digitKeys...)
	strikeKey  = kit.Bind("x", "strike", "x", "*", "+")
	spareKey   = kit.Bind("/", "spare", "/")
	missKey    = kit.Bind("-", "miss", "-")
	foulKey    = kit.Bind("f", "foul", "f", ".", ",")
	confirmKey = kit.Bind("enter", "done", "enter")
)

// entryMode says what a digit means when a ball is entered.
type entryMode uint8

const (
	// byCount takes a digit for the number of pins knocked down.
	byCount entryMode = iota
	// byPins takes a digit for a pin that is left standing. Enter then completes the ball.
	byPins
)

// ballInput turns key presses into balls.
type ballInput struct {
	mode entryMode
	// marked holds the pins that have been marked as standing, for the ball being entered.
	marked bowling.Leave
}

func (in *ballInput) switchMode() {
	if in.mode == byCount {
		in.mode = byPins
	} else {
		in.mode = byCount
	}
	in.clear()
}

func (in *ballInput) clear() { in.marked = 0 }

// accepts reports whether a key is one for handleKey.
func (in *ballInput) accepts(k kit.Key) bool {
	_, isDigit := k.Digit()
	switch {
	case isDigit || key.Matches(k, missKey, foulKey, strikeKey, spareKey):
		return true
	case key.Matches(k, confirmKey):
		return in.mode == byPins
	case key.Matches(k, undoKey):
		return in.marked != 0
	default:
		return false
	}
}

// handleKey handles a key that the input accepts. If the key completes a ball at the rack, handleKey
// returns that ball with complete set.
func (in *ballInput) handleKey(k kit.Key, rack bowling.Rack) (ball bowling.Ball, complete bool, err error) {
	digit, isDigit := k.Digit()
	switch {
	case isDigit && in.mode == byPins:
		return bowling.Ball{}, false, in.togglePin(pinForDigit(digit), rack)
	case key.Matches(k, undoKey):
		in.clear()
		return bowling.Ball{}, false, nil
	case key.Matches(k, strikeKey):
		ball, err = rack.Strike()
	case key.Matches(k, spareKey):
		ball, err = rack.Spare()
	case key.Matches(k, confirmKey):
		ball, err = rack.Leaving(in.marked)
	default: // The key is a count, or else a miss or a foul, for which digit is 0.
		ball = bowling.Ball{Pins: bowling.Pins(digit), Foul: key.Matches(k, foulKey)}
	}
	return ball, err == nil, err
}

// pinForDigit returns the pin that a digit key marks. 0 marks the 10 pin.
func pinForDigit(digit int) bowling.Pin {
	if digit == 0 {
		return bowling.Pin(bowling.AllPins)
	}
	return bowling.Pin(digit)
}

// togglePin marks a pin as standing, or unmarks it. It also switches to entry by pins.
func (in *ballInput) togglePin(pin bowling.Pin, rack bowling.Rack) error {
	in.mode = byPins
	if rack.Pins != 0 && !rack.Pins.Has(pin) {
		return fmt.Errorf("pin %d is already down", pin)
	}
	in.marked ^= bowling.LeaveOf(pin)
	return nil
}

// keys returns the bindings for the footer.
func (in *ballInput) keys(rack bowling.Rack) []key.Binding {
	allDownKey := spareKey
	if rack.Fresh {
		allDownKey = strikeKey
	}
	if in.mode == byPins {
		return []key.Binding{markKeys, confirmKey, allDownKey}
	}
	return []key.Binding{countKeys, allDownKey}
}

// describeRack says how many pins stand or, in entry by pins, what Enter would score.
func (in *ballInput) describeRack(rack bowling.Rack) string {
	if in.mode == byPins {
		if ball, err := rack.Leaving(in.marked); err == nil {
			return "Enter scores " + bowling.Delivery{Ball: ball, Rack: rack}.Mark()
		}
	}
	return text.Count(rack.Standing, "pin") + " standing"
}

// describeKeys says what to type for a ball at the rack.
func (in *ballInput) describeKeys(rack bowling.Rack) string {
	switch {
	case in.mode == byPins:
		return "Mark the pins left, then Enter."
	case rack.Fresh:
		return "Type 0-9, or X for a strike."
	case rack.Standing == 1:
		return "Type 0, or / for the spare."
	default:
		return fmt.Sprintf("Type 0-%d, or / for the spare.", rack.Standing-1)
	}
}
