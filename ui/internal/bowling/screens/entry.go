package screens

import (
	"cmp"
	"fmt"

	"charm.land/bubbles/v2/key"

	"arcade/bowling"
	"arcade/ui/internal/kit"
)

// enter takes the keys that make up a ball, and reports whether this was one.
func (s *scoring) enter(k kit.Key) bool {
	digit, isDigit := k.Digit()
	switch rack := s.rack(); {
	case isDigit && s.PinEntry:
		s.mark(bowling.Pin(cmp.Or(digit, int(bowling.AllPins))))
	case isDigit || key.Matches(k, missKey, foulKey):
		s.record(bowling.Ball{Pins: bowling.Pins(digit), Foul: key.Matches(k, foulKey)}, nil)
	case key.Matches(k, strikeKey):
		s.record(rack.Strike())
	case key.Matches(k, spareKey):
		s.record(rack.Spare())
	case key.Matches(k, confirmKey) && s.PinEntry:
		s.record(rack.Leaving(s.marked))
	case key.Matches(k, undoKey) && s.marked != 0:
		s.marked = 0
	case key.Matches(k, deckKey):
		s.PinEntry, s.marked = !s.PinEntry, 0
		s.save()
	case k.NumLockOff():
		// Four of the digits would be arrows, so half a numpad is worse than none.
		s.notice = kit.Notice{Text: "Turn NumLock on to type pins from the numpad.", Color: kit.Gold}
	default:
		return false
	}
	return true
}

func (s *scoring) mark(pin bowling.Pin) {
	if standing := s.rack().Pins; standing != 0 && !standing.Has(pin) {
		s.notice = kit.Notice{Text: fmt.Sprintf("Pin %d is already down.", pin), Color: kit.Bad}
		return
	}
	s.marked ^= bowling.LeaveOf(pin)
	s.notice = kit.Notice{}
}

// record takes a ball, or the reason that the key stands for none.
func (s *scoring) record(ball bowling.Ball, err error) {
	switch {
	case err != nil:
		s.refuse(err)
	case s.correction != nil:
		s.retype(ball)
	case s.play(bowling.Roll{Ball: ball}):
		s.marked = 0
	}
}
