package screens

import (
	"cmp"
	"fmt"
	"strings"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

var (
	// The first is none, since a click on a row of digits cannot say which.
	digitKeys = strings.Split(",0,1,2,3,4,5,6,7,8,9", ",")

	countKeys  = kit.Bind("0-9", "pins", digitKeys...)
	markKeys   = kit.Bind("1-0", "mark standing", digitKeys...)
	strikeKey  = kit.Bind("x", "strike", "x", "*", "+")
	spareKey   = kit.Bind("/", "spare", "/")
	missKey    = kit.Bind("-", "miss", "-")
	foulKey    = kit.Bind("f", "foul", "f", ".", ",")
	confirmKey = kit.Bind("enter", "done", "enter")
)

// entryMode is what a digit means.
type entryMode uint8

const (
	// byCount takes it for the pins knocked down.
	byCount entryMode = iota
	// byPins takes it for a pin that is left standing.
	byPins
)

// ballInput turns keys into balls.
type ballInput struct {
	mode   entryMode
	marked bowling.Leave
}

func (p *ballInput) switchMode() { p.mode, p.marked = 1-p.mode, 0 }

func (p *ballInput) clear() { p.marked = 0 }

func (p *ballInput) takes(k kit.Key) bool {
	_, isDigit := k.Digit()
	return isDigit || key.Matches(k, missKey, foulKey, strikeKey, spareKey) ||
		key.Matches(k, confirmKey) && p.mode == byPins || key.Matches(k, undoKey) && p.marked != 0
}

// press takes a key, and returns the ball if the key has completed one.
func (p *ballInput) press(k kit.Key, rack bowling.Rack) (ball bowling.Ball, whole bool, err error) {
	digit, isDigit := k.Digit()
	switch {
	case isDigit && p.mode == byPins:
		return ball, false, p.mark(bowling.Pin(cmp.Or(digit, int(bowling.AllPins))), rack)
	case key.Matches(k, undoKey):
		p.clear()
		return ball, false, nil
	case key.Matches(k, strikeKey):
		ball, err = rack.Strike()
	case key.Matches(k, spareKey):
		ball, err = rack.Spare()
	case key.Matches(k, confirmKey):
		ball, err = rack.Leaving(p.marked)
	default:
		ball = bowling.Ball{Pins: bowling.Pins(digit), Foul: key.Matches(k, foulKey)}
	}
	return ball, err == nil, err
}

// mark says that a pin stands, or takes that back.
func (p *ballInput) mark(pin bowling.Pin, rack bowling.Rack) error {
	p.mode = byPins
	if rack.Pins != 0 && !rack.Pins.Has(pin) {
		return fmt.Errorf("pin %d is already down", pin)
	}
	p.marked ^= bowling.LeaveOf(pin)
	return nil
}

func (p *ballInput) keys(rack bowling.Rack) []key.Binding {
	clearing := spareKey
	if rack.Fresh {
		clearing = strikeKey
	}
	if p.mode == byPins {
		return []key.Binding{markKeys, confirmKey, clearing}
	}
	return []key.Binding{countKeys, clearing}
}

func (p *ballInput) tellRack(rack bowling.Rack) string {
	if ball, err := rack.Leaving(p.marked); p.mode == byPins && err == nil {
		return "Enter scores " + bowling.Delivery{Ball: ball, Rack: rack}.Mark()
	}
	return text.Count(rack.Standing, "pin") + " standing"
}

func (p *ballInput) tellKeys(rack bowling.Rack) string {
	switch {
	case p.mode == byPins:
		return "Mark the pins left, then Enter."
	case rack.Fresh:
		return "Type 0-9, or X for a strike."
	case rack.Standing == 1:
		return "Type 0, or / for the spare."
	default:
		return fmt.Sprintf("Type 0-%d, or / for the spare.", rack.Standing-1)
	}
}
