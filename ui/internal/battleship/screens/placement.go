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
	rotateKey  = kit.Bind("5 r", "rotate", "5", "r")
	placeKey   = kit.Bind("p", "place", "p", "enter", "space")
	shuffleKey = kit.Bind("s", "shuffle", "s", "*")
	pickUpKey  = kit.Bind("u", "pick up", "u", "backspace", "-")
	startKey   = kit.Bind("enter", "start the battle", "enter")
	mouseKeys  = []key.Binding{kit.Bind("drag", "move a ship", ""), kit.Bind("right click", "rotate", "")}
)

// placement is the screen where a player lays out a fleet.
type placement struct {
	*session
	// hand is the ship being moved. It means nothing once the fleet is ready.
	hand   battleship.Placement
	typed  typedCell
	grip   *grip
	notice kit.Notice
}

func newPlacement(at *session) *placement {
	s := &placement{session: at}
	if fleet := s.fleet(); len(fleet) > 0 {
		s.hand = fleet[len(fleet)-1]
	}
	s.takeNext()
	return s
}

func (s *placement) fleet() battleship.Fleet { return s.view().Fleets[s.view().Side] }

// play makes a move, or says why not.
func (s *placement) play(move match.Move) bool {
	err := s.client.Play(move)
	if err != nil {
		s.notice = kit.ErrorNotice(err)
	}
	return err == nil
}

func (s *placement) takeNext() {
	if next, missing := s.variant().Missing(s.fleet()); missing {
		s.take(next)
	}
}

// take puts a ship in hand: from where it lies if it was placed, else on free water.
func (s *placement) take(ship battleship.Ship) {
	placed, found := s.fleet().Find(ship)
	switch {
	case !found:
		s.hand.Ship = ship
		s.hand.Down = s.hand.Down && ship.Size() > 1
		s.hand, _ = s.view().FreeWater(s.hand) // If there is none, the news says so.
	case s.play(match.Arrange{Fleet: s.fleet().Without(ship)}):
		s.hand = placed
	}
}

func (s *placement) Init() tea.Cmd { return nil }

func (s *placement) ready() bool {
	_, missing := s.variant().Missing(s.fleet())
	return !missing
}

func (s *placement) Info() kit.Info {
	moving := !s.ready()
	info := s.info(fmt.Sprintf("%d of %d placed", len(s.fleet()), len(s.variant().Ships())))
	info.Keys = []key.Binding{
		kit.EnabledIf(moving, kit.Arrows), kit.EnabledIf(moving, rotateKey), kit.EnabledIf(moving, placeKey), kit.EnabledIf(!moving, s.startKey()),
		kit.EnabledIf(len(s.fleet()) > 0, pickUpKey), leaveKey, shuffleKey,
	}
	info.More, info.Gestures = append([]key.Binding{kit.EnabledIf(moving, columnKeysFor(s.variant())), kit.EnabledIf(moving, kit.Corners)}, mouseKeys...), true
	return info
}

func (s *placement) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.Moved:
		if s.view().Phase != match.Placing {
			battle := newBattle(s.session)
			if !s.view().Friend {
				battle.playback.unannounced = len(s.variant().Ships())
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
	s.notice, s.grip = kit.Notice{}, nil
	switch {
	case !s.ready() && s.typeCell(k):
	case key.Matches(k, leaveKey):
		return nil
	case key.Matches(k, shuffleKey):
		s.play(match.Shuffle{})
	case key.Matches(k, pickUpKey) && len(s.fleet()) > 0:
		s.take(s.fleet()[len(s.fleet())-1].Ship)
	case key.Matches(k, startKey) && s.ready():
		return s.start()
	case s.ready():
	case key.Matches(k, rotateKey):
		s.rotate()
	case key.Matches(k, placeKey):
		s.place()
	case key.Matches(k, kit.Arrows, kit.Corners):
		s.hand = s.variant().Slid(s.hand.Shifted(k.Step().X, k.Step().Y))
	}
	return s
}

func (s *placement) typeCell(k kit.Key) (taken bool) {
	s.hand.Bow, taken = s.typed.press(k, s.hand.Bow, s.variant())
	s.hand = s.variant().Slid(s.hand)
	return taken
}

func (s *placement) rotate() {
	if s.hand.Ship.Size() > 1 {
		s.hand = s.variant().Slid(s.hand.Rotated())
	}
}

func (s *placement) place() {
	fleet, err := s.fleet().With(s.hand, s.view().Rules())
	if err != nil {
		s.notice = kit.Notice{Text: fmt.Sprintf("Not placed: %v.", err), Color: kit.Bad}
		return
	}
	s.notice = kit.Notice{Text: fmt.Sprintf("%s placed at %s.", s.hand.Ship, s.hand.Bow), Color: kit.Good}
	if s.play(match.Arrange{Fleet: fleet}) {
		s.takeNext()
	}
}

func (s *placement) startKey() key.Binding {
	if v := s.view(); v.Role == match.BothSides && v.Side == battleship.First {
		return kit.WithAction(startKey, "hand over")
	}
	return startKey
}

// start stays here for the moment that a computer takes to place its fleet.
func (s *placement) start() kit.Screen {
	if !s.play(match.Ready{}) {
		return s
	}
	if s.view().Alone {
		s.Lobby.RememberSetup(s.view().Setup)
	}
	if s.view().Awaited == match.TheComputer {
		return s
	}
	return s.currentScreen()
}
