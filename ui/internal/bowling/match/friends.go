package match

import (
	"context"
	"errors"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Reasons for refusing a game with friends.
var (
	ErrNoRoomForAFriend = errors.New("the sheet is full; leave a name empty for each friend")
	ErrPractiseAlone    = errors.New("practice is for one; choose Bowl to play a friend")
	ErrNotOver          = errors.New("this game is not over")
)

// HostPlan returns the plan of a game with friends at other keyboards. They are the
// people after the first who have no name, and one is added if there are none.
func (l *Lobby) HostPlan(setup Setup) (table.HostPlan, error) {
	plan := table.HostPlan{Kind: Kind, About: "scoresheet", Host: table.Everyone}
	if setup.Lane {
		plan.About = setup.Oil.String() + " oil"
	}
	setup.Players = slices.Clone(setup.Players)
	for seat, player := range setup.Players {
		if seat > 0 && bowling.FoldName(player.Name) == "" && player.Computer == bowling.Person {
			plan.Friends = append(plan.Friends, PlaceOf(bowling.Seat(seat)))
		}
	}
	switch {
	case setup.Practice:
		return plan, ErrPractiseAlone
	case plan.Friends != nil:
	case len(setup.Players) >= bowling.MaxPlayers:
		return plan, ErrNoRoomForAFriend
	default:
		plan.Friends, setup.Players = []table.Places{PlaceOf(bowling.Seat(len(setup.Players)))}, append(setup.Players, bowling.Player{})
	}
	if first := setup.Players[0]; first.Computer == bowling.Person {
		plan.HostName = strings.TrimSpace(first.Name)
	}
	plan.Open = func(s *store.Store) (table.Shared, error) { return l.in(s).NewTable(setup) }
	return plan, nil
}

// in returns the lobby with its games kept in another store.
func (l *Lobby) in(s *store.Store) *Lobby { return &Lobby{s, l.settings, l.rng} }

// Reopen opens a stored game with nobody seated.
func (l *Lobby) Reopen(ctx context.Context, entry store.Entry) (*Table, error) {
	l = l.in(entry.Store())
	slot, game, err := l.store.Open(entry)
	if err != nil {
		return nil, err
	}
	m, err := l.inSeries(ctx, entry, game.(*Record))
	if err != nil {
		slot.Close()
		return nil, err
	}
	return l.open(m, slot), nil
}

// Invite implements table.Multiplayer.
func (m *match) Invite(remote table.Places) { m.shared, m.remote = true, remote }

// Welcome implements table.Multiplayer. The host's name goes to the first bowler, if that has
// none. Nobody may take another bowler's, or Records would have them for one person.
func (m *match) Welcome(by table.Places, name string) error {
	bowlers := m.record.Session.Bowlers()
	own := slices.IndexFunc(bowlers, func(b bowling.Bowler) bool {
		return by == PlaceOf(b.Seat) || by == table.Everyone && b.Seat == 0 && b.Name == "" && b.Computer == bowling.Person
	})
	if own < 0 || bowlers[own].Name == name {
		return nil
	}
	player := bowlers[own].Player
	player.Name = name
	return SheetMove{bowling.Edit{Seat: bowling.Seat(own), Player: player}}.play(m, by)
}

// PlayOnWithout implements table.Multiplayer: the bowler retires, and is the host's to bring back.
func (m *match) PlayOnWithout(places table.Places) error {
	for _, b := range m.record.Session.Bowlers() {
		if holds(places, b.Seat) {
			_ = m.record.Session.Play(bowling.Retire{Seat: b.Seat}) // One who has finished need not.
		}
	}
	return nil
}

// Sequel implements table.Multiplayer.
func (m *match) Sequel() *store.Slot {
	sequel := m.sequel
	m.sequel = nil
	return sequel
}

// Another starts the next game of the series at the same table, so that everyone stays seated.
type Another struct{}

func (Another) play(m *match, by table.Places) error {
	switch {
	case by != table.Everyone || !m.shared:
		return ErrNotYours
	case !m.record.Finished():
		return ErrNotOver
	}
	next, err := m.record.following(m.series, m.record.Number+1)
	if err != nil {
		return err
	}
	m.earlier, m.record, m.thrown, m.sequel = m.sheet().Series, next, nil, m.lobby.store.NewSlot(Kind)
	m.id = m.sequel.ID()
	return nil
}

// throwers returns the bowlers whose balls some places throw. The host keeps everyone's
// score, but on the lane a friend's ball is their own.
func (m *match) throwers(places table.Places) table.Places {
	if places == table.Everyone && m.record.Session.Setup().Lane {
		return places &^ m.remote
	}
	return places
}
