package match

import (
	"context"
	"errors"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Reasons for refusing a game with friends.
var (
	errNoRoomForAFriend = errors.New("the sheet is full; leave a name empty for each friend")
	errPractiseAlone    = errors.New("practice is for one; choose Bowl to play a friend")
)

// HostPlan returns the plan of a game with friends at other keyboards. Each person without a name,
// except on the first line, stands for a friend. If there is no such line, one is added.
func (l *Lobby) HostPlan(setup Setup) (friends.HostPlan, error) {
	if setup.Practice {
		return friends.HostPlan{}, errPractiseAlone
	}
	plan := friends.HostPlan{Kind: record.Kind, About: record.Describe(setup.Lane, setup.Oil), Host: table.Everyone}
	for seat, player := range setup.Players {
		if seat > 0 && bowling.FoldName(player.Name) == "" && player.Computer == bowling.Person {
			plan.Friends = append(plan.Friends, PlaceOf(bowling.Seat(seat)))
		}
	}
	if plan.Friends == nil {
		if len(setup.Players) >= bowling.MaxPlayers {
			return friends.HostPlan{}, errNoRoomForAFriend
		}
		plan.Friends = []table.Places{PlaceOf(bowling.Seat(len(setup.Players)))}
		setup.Players = append(slices.Clone(setup.Players), bowling.Player{})
	}
	if first := setup.Players[0]; first.Computer == bowling.Person {
		plan.HostName = strings.TrimSpace(first.Name)
	}
	plan.Open = func(s *store.Store) (friends.Table, error) { return l.newTableIn(s, setup) }
	return plan, nil
}

// SetRemote implements friends.Table.
func (t *Table) SetRemote(remote table.Places) {
	t.WithLock(func() {
		m := t.match
		m.hasFriends = true
		m.remote = remote
		// A game in file format 2 holds a friend's name as a move, which an undo would take back.
		for _, b := range m.record.Session.Bowlers() {
			if holds(remote, b.Seat) && b.Name != "" {
				m.record.SetName(b.Seat, b.Name)
			}
		}
		m.updateNight()
	})
}

// Status implements friends.Table.
func (t *Table) Status() (status friends.Status) {
	t.WithLock(func() {
		session := t.match.record.Session
		status.Finished = session.Complete()
		if !status.Finished {
			status.Awaited = PlaceOf(session.Turn())
		}
		for _, b := range session.Bowlers() {
			name := ""
			if b.Computer == bowling.Person {
				name = b.Label()
			}
			status.Names = append(status.Names, name)
		}
	})
	return status
}

// SetName implements friends.Table. The host's name goes to the first line, if that is a person's and
// has no name. Nobody may take another bowler's name, or Records would count the two as one person.
func (t *Table) SetName(places table.Places, name string) error {
	return t.Change(func() error {
		bowlers := t.match.record.Session.Bowlers()
		own := slices.IndexFunc(bowlers, func(b bowling.Bowler) bool { return places == PlaceOf(b.Seat) })
		if first := bowlers[0]; places == table.Everyone && first.Name == "" && first.Computer == bowling.Person {
			own = 0
		}
		if own < 0 {
			return nil
		}
		if isNameTaken(bowlers, bowling.Seat(own), name) {
			return friends.ErrNameTaken
		}
		t.match.record.SetName(bowling.Seat(own), name)
		t.match.updateNight()
		return nil
	})
}

// Forfeit implements friends.Table: the bowlers retire, and the rest bowl on.
func (t *Table) Forfeit(places table.Places) error {
	return t.Change(func() error {
		t.match.retire(places)
		return nil
	})
}

// PlayOnWithout implements friends.Table: the bowler retires, and is the host's to bring back.
func (t *Table) PlayOnWithout(places table.Places) error {
	return t.Change(func() error {
		t.match.retire(places)
		t.match.remote &^= places
		return nil
	})
}

func (m *match) retire(places table.Places) {
	for _, b := range m.record.Session.Bowlers() {
		if holds(places, b.Seat) {
			_ = m.record.Session.Play(bowling.Retire{Seat: b.Seat}) // A bowler who has finished need not retire.
		}
	}
	m.updateNight()
}

// Next implements friends.Table.
func (t *Table) Next(ctx context.Context, scope []store.ID, returning table.Places) (friends.Table, error) {
	// The table need not be locked, since lobby and seriesID never change.
	return t.match.lobby.nextTable(ctx, t.match.seriesID, scope, returning)
}

// throwers returns the bowlers whose balls some places throw. A host keeps everyone's score, but on
// the lane a friend's ball is their own.
func (m *match) throwers(places table.Places) table.Places {
	if places == table.Everyone && m.record.Session.Setup().Lane {
		return places &^ m.remote
	}
	return places
}
