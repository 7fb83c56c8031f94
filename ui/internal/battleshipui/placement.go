package battleshipui

import (
	"fmt"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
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
	fleet battleship.Fleet
	// hand is the ship being moved. It means nothing once the fleet is ready.
	hand   battleship.Placement
	notice kit.Notice
}

func newPlacement(m *match) *placement {
	s := &placement{match: m, fleet: m.Fleets[player]}
	if len(s.fleet) > 0 {
		s.hand = s.fleet[len(s.fleet)-1]
	}
	s.takeNext()
	return s
}

func (s *placement) setFleet(fleet battleship.Fleet) {
	s.fleet, s.Fleets[player] = fleet, fleet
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
		Status: fmt.Sprintf("%s · %d of %d ships placed", kit.Capital(s.Level.String()), len(s.fleet), battleship.ShipCount),
		Keys: []key.Binding{
			kit.When(moving, kit.Arrows), kit.When(moving, rotateKey), kit.When(moving, placeKey), kit.When(!moving, startKey),
			shuffleKey, kit.When(len(s.fleet) > 0, pickUpKey), exitKey,
		},
		More: []key.Binding{kit.When(moving, kit.Corners), kit.Bind("click", "move, place or pick up", "")},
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
		s.slot.Close()
		return nil
	case key.Matches(k, shuffleKey):
		s.setFleet(battleship.RandomFleet(s.host.Rand))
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
	fleet, err := s.fleet.With(s.hand)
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

func (s *placement) start() kit.Screen {
	game, err := battleship.NewGame(s.fleet, battleship.RandomFleet(s.host.Rand))
	if err != nil {
		s.notice = kit.Refusal(err)
		return s
	}
	s.Game, s.Fleets[computer] = game, game.Fleet(computer)
	s.save()
	level := s.Level
	s.host.Remember(func(s *store.Settings) { s.Battleship.Level = level })
	battle := newBattle(s.match)
	battle.playback.deploying = battleship.ShipCount
	return battle
}
