package bowling

import (
	"fmt"
	"math/bits"
	"strconv"
	"strings"
)

// Pin is a pin's number, from the head pin 1 to the right-hand corner 10:
//
//	7 8 9 10
//	 4 5 6
//	  2 3
//	   1
type Pin int

// Leave is a set of standing pins.
type Leave uint16

// FullRack has all ten pins standing.
const FullRack Leave = 1<<AllPins - 1

// LeaveOf returns the set of the given pins. It leaves out any that is not from 1 to 10.
func LeaveOf(pins ...Pin) Leave {
	var leave Leave
	for _, pin := range pins {
		if pin >= 1 && pin <= Pin(AllPins) {
			leave |= 1 << (pin - 1)
		}
	}
	return leave
}

// ParseLeave reads pins such as "4-7-10".
func ParseLeave(text string) (Leave, error) {
	var leave Leave
	for number := range strings.SplitSeq(text, "-") {
		pin, err := strconv.Atoi(number)
		if err != nil || pin < 1 || pin > int(AllPins) {
			return 0, fmt.Errorf("%.20q is not a list of pins such as 4-7-10", text)
		}
		leave |= LeaveOf(Pin(pin))
	}
	return leave, nil
}

// Has reports whether a pin stands.
func (l Leave) Has(pin Pin) bool { return l&LeaveOf(pin) != 0 }

// Count returns how many pins stand.
func (l Leave) Count() Pins { return Pins(bits.OnesCount16(uint16(l))) }

// Pins returns the standing pins in order.
func (l Leave) Pins() []Pin {
	var pins []Pin
	for pin := Pin(1); pin <= Pin(AllPins); pin++ {
		if l.Has(pin) {
			pins = append(pins, pin)
		}
	}
	return pins
}

// String returns the pins as "4-7-10".
func (l Leave) String() string {
	var numbers []string
	for _, pin := range l.Pins() {
		numbers = append(numbers, strconv.Itoa(int(pin)))
	}
	return strings.Join(numbers, "-")
}

// adjacentPairs lists the pins that stand diagonally next to each other, or one behind
// the other. Pins side by side do not count: 4-5 is a split.
var adjacentPairs = []Leave{
	LeaveOf(2, 4), LeaveOf(2, 5), LeaveOf(3, 5), LeaveOf(3, 6), LeaveOf(4, 7), LeaveOf(4, 8),
	LeaveOf(5, 8), LeaveOf(5, 9), LeaveOf(6, 9), LeaveOf(6, 10), LeaveOf(2, 8), LeaveOf(3, 9),
}

// Split reports whether the head pin is down and the rest form two or more groups.
func (l Leave) Split() bool {
	// Start with the lowest standing pin, and add adjacent pins until the group stops growing.
	group := l & -l
	for before := Leave(0); group != before; {
		before = group
		for _, pair := range adjacentPairs {
			if l&pair == pair && group&pair != 0 {
				group |= pair
			}
		}
	}
	return !l.Has(1) && group != l
}

// MarshalText writes the pins as [Leave.String] does.
func (l Leave) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads the pins as [ParseLeave] does.
func (l *Leave) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLeave(string(text))
	return err
}
