package screens

import (
	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

// shipClick is the message for a click on a ship in the list.
type shipClick battleship.Ship

// grip is how the mouse holds the ship in hand while its button is down.
type grip struct {
	// offset is how many cells from the ship's first cell the mouse holds it.
	offset int
	// placeOnDrop is set if letting go places the ship: it has been dragged, or it was already in hand.
	placeOnDrop bool
}

// handleMouse handles clicks and drags. A ship is placed by dragging it, or by a second click on it.
func (s *placement) handleMouse(msg tea.Msg) {
	switch msg := msg.(type) {
	case shipClick:
		s.notice = kit.Notice{}
		s.typed = typedNothing
		s.grip = &grip{}
		s.take(battleship.Ship(msg))
	case cellClick:
		s.notice = kit.Notice{}
		s.typed = typedNothing
		s.grab(battleship.Cell(msg))
	case kit.Drag:
		if c, onBoard := msg.Over.(cellClick); onBoard && s.grip != nil {
			before := s.hand
			s.moveUnderMouse(battleship.Cell(c), s.grip.offset)
			if s.hand != before {
				s.grip.placeOnDrop = true
			}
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

// inHand reports whether the ship in hand covers a cell.
func (s *placement) inHand(c battleship.Cell) bool { return !s.complete() && s.hand.Cells().Has(c) }

// grab grips the ship on a clicked cell, and picks it up if it was placed. A click on open water
// first brings the ship in hand there.
func (s *placement) grab(c battleship.Cell) {
	wasInHand := s.inHand(c)
	if !wasInHand {
		if placed, onShip := s.fleet().At(c); onShip {
			s.take(placed.Ship)
		} else if !s.complete() {
			s.moveUnderMouse(c, 0)
		}
	}
	if s.inHand(c) {
		columns, rows := c.Column()-s.hand.Bow.Column(), c.Row()-s.hand.Bow.Row()
		s.grip = &grip{offset: columns + rows, placeOnDrop: wasInHand}
	}
}

// moveUnderMouse moves the ship in hand so that its cell at an offset lies under the mouse, or as
// near as the board's edges allow.
func (s *placement) moveUnderMouse(mouse battleship.Cell, offset int) {
	if s.hand.Down {
		s.hand.Bow = mouse.Shift(0, -offset)
	} else {
		s.hand.Bow = mouse.Shift(-offset, 0)
	}
	s.hand = s.variant.Clamp(s.hand)
}

// rotateAt handles a right click. On a placed ship it rotates that ship, which stays placed if it
// still fits. Anywhere else, or during a drag, it rotates the ship in hand.
func (s *placement) rotateAt(target tea.Msg) {
	click, onBoard := target.(cellClick)
	c := battleship.Cell(click)
	placed, onShip := s.fleet().At(c)
	if !onBoard || !onShip || s.grip != nil || s.inHand(c) {
		s.rotate()
		return
	}
	s.take(placed.Ship)
	s.rotate()
	s.place()
}
