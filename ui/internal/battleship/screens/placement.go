package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
)

var (
	numpadMoveKeys = kit.Bind("numpad", "move; 5 rotates; 0 places", kit.Diagonals.Keys()...)

	rotateKey  = kit.Bind("r", "rotate", "r", "5")
	placeKey   = kit.Bind("enter", "place", "p", "enter", "space", "0")
	shuffleKey = kit.Bind("s", "shuffle", "s", "*")
	pickUpKey  = kit.Bind("u", "pick up", "u", "backspace", "-")
	startKey   = kit.Bind("enter", "start the battle", "enter", "0", "5")
	mouseKeys  = []key.Binding{kit.Bind("drag", "move a ship", ""), kit.Bind("right click", "rotate", "")}
)

// placement is the screen where a player lays out a fleet.
type placement struct {
	*session
	// hand is the ship being moved, which is not in the fleet until it is placed. It means nothing
	// once the fleet is complete.
	hand  battleship.Placement
	typed typedCell
	// grip is nil unless the mouse is holding the ship in hand.
	grip *grip
}

func newPlacement(session *session) *placement {
	s := &placement{session: session}
	if fleet := s.fleet(); len(fleet) > 0 {
		s.hand = fleet[len(fleet)-1] // The next ship starts near the latest one placed.
	}
	s.takeNext()
	return s
}

// fleet returns the ships that the player has placed so far.
func (s *placement) fleet() battleship.Fleet { return s.view.Fleets[s.view.Side] }

// complete reports whether every ship is placed.
func (s *placement) complete() bool { return s.view.IsComplete(s.fleet()) }

// takeNext puts the largest unplaced ship in hand, if there is one.
func (s *placement) takeNext() {
	if next, missing := s.variant.Missing(s.fleet()); missing {
		s.take(next)
	}
}

// take puts a ship in hand. A placed ship is picked up where it lies, and any other starts on free water.
func (s *placement) take(ship battleship.Ship) {
	if placed, found := s.fleet().Find(ship); found {
		if s.play(match.Arrange{Fleet: s.fleet().Without(ship)}) {
			s.hand = placed
		}
		return
	}
	s.hand.Ship = ship
	s.hand.Down = s.hand.Down && ship.Size() > 1
	s.hand, _ = s.view.FindFreePlacement(s.hand) // If there is no free water, the message under the board says so.
}

func (s *placement) Init() tea.Cmd { return nil }

func (s *placement) Info() kit.Info {
	moving := !s.complete()
	info := s.info(fmt.Sprintf("%d of %d placed", len(s.fleet()), len(s.variant.Ships())))
	info.Keys = []key.Binding{
		kit.EnabledIf(moving, kit.Arrows),
		kit.EnabledIf(moving, rotateKey),
		kit.EnabledIf(moving, placeKey),
		kit.EnabledIf(!moving, s.startKey()),
		kit.EnabledIf(len(s.fleet()) > 0, pickUpKey),
		leaveKey,
		shuffleKey,
	}
	info.More = []key.Binding{
		kit.EnabledIf(moving, columnKeysFor(s.variant)),
		kit.EnabledIf(moving, numpadMoveKeys),
	}
	info.More = append(info.More, mouseKeys...)
	info.Gestures = true
	return info
}

func (s *placement) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Changed:
		if s.view.Phase != match.Placing {
			s.notice = kit.Notice{}
			battle := newBattle(s.session)
			if !s.view.Friend {
				battle.playback.unannounced = len(s.variant.Ships())
			}
			return battle, nil
		}
	case kit.Key:
		return s.press(msg), nil
	default:
		s.handleMouse(msg)
	}
	return s, nil
}

func (s *placement) press(k kit.Key) kit.Screen {
	s.notice = kit.Notice{}
	s.grip = nil
	// A typed cell gets the key first, since Esc cancels a half-typed cell and a digit may be a row.
	if !s.complete() && s.typeCell(k) {
		return s
	}
	fleet := s.fleet()
	switch {
	case key.Matches(k, leaveKey):
		return nil
	case key.Matches(k, shuffleKey):
		s.play(match.Shuffle{})
	case key.Matches(k, pickUpKey) && len(fleet) > 0:
		s.take(fleet[len(fleet)-1].Ship)
	case key.Matches(k, startKey) && s.complete():
		return s.start()
	case !s.complete():
		s.pressWithShipInHand(k)
	}
	return s
}

func (s *placement) pressWithShipInHand(k kit.Key) {
	switch {
	case key.Matches(k, rotateKey):
		s.rotate()
	case key.Matches(k, placeKey):
		s.place()
	case key.Matches(k, kit.Arrows, kit.Diagonals):
		step := k.Step()
		s.hand.Bow = s.hand.Bow.Shift(step.X, step.Y)
		s.hand = s.variant.Clamp(s.hand)
	}
}

// typeCell moves the ship in hand to a cell as its name is typed, and reports whether the key was
// part of the name.
func (s *placement) typeCell(k kit.Key) (handled bool) {
	s.hand.Bow, handled = s.typed.press(k, s.hand.Bow, s.variant)
	s.hand = s.variant.Clamp(s.hand)
	return handled
}

func (s *placement) rotate() {
	if s.hand.Ship.Size() > 1 {
		s.hand.Down = !s.hand.Down
		s.hand = s.variant.Clamp(s.hand)
	}
}

// place adds the ship in hand to the fleet, if it fits, and takes the next ship.
func (s *placement) place() {
	fleet, err := s.fleet().With(s.hand, s.view.Rules())
	if err != nil {
		s.notice = kit.Notice{Text: "Not placed: " + s.withClassNames(err.Error()) + ".", Color: kit.Bad}
		return
	}
	s.notice = kit.Notice{Text: fmt.Sprintf("%s placed at %s.", s.nameInHand(), s.hand.Bow), Color: kit.Good}
	if s.play(match.Arrange{Fleet: fleet}) {
		s.takeNext()
	}
}

// startKey returns the key that ends placing, labelled with what comes next.
func (s *placement) startKey() key.Binding {
	if v := s.view; v.Role == match.BothSides && v.Side == battleship.First {
		return kit.WithAction(startKey, "hand over")
	}
	return startKey
}

// start declares the fleet ready, and returns the next screen. Against the computer this screen
// stays for the short time that the computer takes to place its fleet.
func (s *placement) start() kit.Screen {
	if !s.play(match.Ready{}) {
		return s
	}
	if s.view.Local {
		s.Lobby.RememberSetup(s.view.Setup)
	}
	if s.view.Wait == match.WaitForComputer {
		return s
	}
	return s.currentScreen()
}
