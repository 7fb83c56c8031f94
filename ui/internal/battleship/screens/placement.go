package screens

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/kit"
)

var (
	rotateKey  = kit.Bind("5 r", "rotate", "5", "r")
	placeKey   = kit.Bind("p", "place", "p", "enter", "space")
	shuffleKey = kit.Bind("s", "shuffle", "s")
	pickUpKey  = kit.Bind("u", "pick up", "u", "backspace")
	startKey   = kit.Bind("enter", "start the battle", "enter")
)

// shipClick is a click on a ship's name.
type shipClick battleship.Ship

// placement is the screen where a player lays out a fleet.
type placement struct {
	*match
	side  battleship.Side
	fleet battleship.Fleet
	// hand is the ship being moved. It means nothing once the fleet is ready.
	hand   battleship.Placement
	notice kit.Notice
}

func newPlacement(m *match, side battleship.Side) *placement {
	s := &placement{match: m, side: side, fleet: m.Fleets[side]}
	if len(s.fleet) > 0 {
		s.hand = s.fleet[len(s.fleet)-1]
	}
	s.takeNext()
	return s
}

func (s *placement) setFleet(fleet battleship.Fleet) {
	s.fleet, s.Fleets[s.side] = fleet, fleet
	s.save()
}

func (s *placement) takeNext() {
	if next, missing := s.fleet.Missing(); missing {
		s.hand.Ship = next
		s.hand = s.hand.Slid()
	}
}

func (s *placement) Init() tea.Cmd { return nil }

func (s *placement) ready() bool {
	_, missing := s.fleet.Missing()
	return !missing
}

func (s *placement) Info() kit.Info {
	moving := !s.ready()
	return kit.Info{
		Title:  gameTitle,
		Status: status(s.Battle, fmt.Sprintf("%d of %d placed", len(s.fleet), battleship.ShipCount)),
		Keys: []key.Binding{
			kit.When(moving, kit.Arrows), kit.When(moving, rotateKey), kit.When(moving, placeKey), kit.When(!moving, s.startKey()),
			shuffleKey, kit.When(len(s.fleet) > 0, pickUpKey), exitKey,
		},
		More: []key.Binding{kit.Bind("click", "move, place or pick up", "")},
		Help: assets.BattleshipHelp,
	}
}

func (s *placement) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case cellClick:
		s.click(battleship.Cell(msg))
	case shipClick:
		s.take(battleship.Ship(msg))
	case kit.Key:
		return s.press(msg), nil
	}
	return s, nil
}

func (s *placement) press(k kit.Key) kit.Screen {
	s.notice = kit.Notice{}
	switch {
	case key.Matches(k, exitKey):
		return s.exit()
	case key.Matches(k, shuffleKey):
		s.setFleet(battleship.RandomFleet(s.rules(), s.host.Rand))
	case key.Matches(k, pickUpKey) && len(s.fleet) > 0:
		s.take(s.fleet[len(s.fleet)-1].Ship)
	case key.Matches(k, startKey) && s.ready():
		return s.start()
	case s.ready():
	case key.Matches(k, rotateKey):
		s.hand = s.hand.Rotated()
	case key.Matches(k, placeKey):
		s.place()
	default:
		s.hand = s.hand.Shifted(k.Step().X, k.Step().Y)
	}
	return s
}

// click places the ship in hand if it is on that, picks up a placed ship, and
// otherwise moves the ship in hand there.
func (s *placement) click(c battleship.Cell) {
	s.notice = kit.Notice{}
	switch placed, onShip := s.fleet.At(c); {
	case !s.ready() && s.hand.Cells().Has(c):
		s.place()
	case onShip:
		s.take(placed.Ship)
	default:
		s.hand.Bow = c
		s.hand = s.hand.Slid()
	}
}

func (s *placement) place() {
	fleet, err := s.fleet.With(s.hand, s.rules())
	if err != nil {
		s.notice = kit.Notice{Text: fmt.Sprintf("Not placed: %v.", err), Color: kit.Bad}
		return
	}
	s.notice = kit.Notice{Text: fmt.Sprintf("%s placed at %s.", s.hand.Ship, s.hand.Bow), Color: kit.Good}
	s.setFleet(fleet)
	s.takeNext()
}

// take puts a ship in hand: from where it lies if it was placed, else at the cursor.
func (s *placement) take(ship battleship.Ship) {
	s.notice = kit.Notice{}
	s.hand.Ship = ship
	s.hand = s.hand.Slid()
	if placed, found := s.fleet.Find(ship); found {
		s.hand = placed
		s.setFleet(s.fleet.Without(ship))
	}
}

// handsOver reports whether another person has yet to place ships.
func (s *placement) handsOver() bool { return s.TwoPlayers && s.side == battleship.First }

func (s *placement) startKey() key.Binding {
	if s.handsOver() {
		return kit.Doing(startKey, "hand over")
	}
	return startKey
}

func (s *placement) start() kit.Screen {
	if s.handsOver() {
		return &handOver{match: s.match, to: s.side.Other()}
	}
	if !s.TwoPlayers {
		s.Fleets[computer] = ai.Computer{Level: s.Level}.Place(s.rules(), s.host.Rand)
	}
	game, err := battleship.NewGame(s.rules(), s.Fleets[0], s.Fleets[1])
	if err != nil {
		s.notice = kit.Refusal(err)
		return s
	}
	s.Game = game
	s.save()
	rememberSetup(s.host, s.BattleSetup)
	battle := newBattle(s.match)
	if !s.TwoPlayers {
		battle.playback.deploying = battleship.ShipCount
	}
	return battle
}
