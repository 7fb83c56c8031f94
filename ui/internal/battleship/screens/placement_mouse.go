package screens

import (
	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

// shipClick is a click on a ship in the list.
type shipClick battleship.Ship

// grip is the mouse holding the ship in hand.
type grip struct {
	// offset counts the cells from the ship's first to the one that is held.
	offset int
	// placeOnDrop is set if letting go places the ship: it was dragged, or was in hand already.
	placeOnDrop bool
}

// handleMouse plays the mouse. A ship is placed by dragging it, or by a second click.
func (s *placement) handleMouse(msg tea.Msg) {
	switch msg := msg.(type) {
	case shipClick:
		s.notice, s.typed, s.grip = kit.Notice{}, typedNothing, &grip{}
		s.take(battleship.Ship(msg))
	case cellClick:
		s.notice, s.typed = kit.Notice{}, typedNothing
		s.grab(battleship.Cell(msg))
	case kit.Drag:
		if c, onBoard := msg.Over.(cellClick); onBoard && s.grip != nil {
			before := s.hand
			s.moveUnderMouse(battleship.Cell(c), s.grip.offset)
			s.grip.placeOnDrop = s.grip.placeOnDrop || s.hand != before
		}
	case kit.Drop:
		if _, onBoard := msg.On.(cellClick); onBoard && s.grip != nil && s.grip.placeOnDrop {
			s.place()
		}
		s.grip = nil
	case kit.RightClick:
		s.notice = kit.Notice{}
		s.rotateAt(msg.On)
	}
}

func (s *placement) inHand(c battleship.Cell) bool { return !s.ready() && s.hand.Cells().Has(c) }

func (s *placement) grab(c battleship.Cell) {
	wasInHand := s.inHand(c)
	switch placed, onShip := s.fleet().At(c); {
	case wasInHand:
	case onShip:
		s.take(placed.Ship)
	case !s.ready():
		s.moveUnderMouse(c, 0)
	}
	if s.inHand(c) {
		s.grip = &grip{offset: c.Column() - s.hand.Bow.Column() + c.Row() - s.hand.Bow.Row(), placeOnDrop: wasInHand}
	}
}

// moveUnderMouse moves the ship in hand so that a cell of it lies under the mouse.
func (s *placement) moveUnderMouse(under battleship.Cell, along int) {
	s.hand.Bow = under.Shift(-along, 0)
	if s.hand.Down {
		s.hand.Bow = under.Shift(0, -along)
	}
	s.hand = s.variant().Slid(s.hand)
}

// rotateAt rotates the ship in hand, or a placed one, which stays placed if it still fits.
func (s *placement) rotateAt(target tea.Msg) {
	c, onBoard := target.(cellClick)
	placed, onShip := s.fleet().At(battleship.Cell(c))
	if !onBoard || !onShip || s.grip != nil || s.inHand(battleship.Cell(c)) {
		s.rotate()
		return
	}
	s.take(placed.Ship)
	s.rotate()
	s.place()
}
