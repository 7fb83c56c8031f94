package match

import (
	"cmp"
	"context"
	"strings"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/friends"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// standInLevel is the computer that plays for a friend who has gone.
const standInLevel = ai.Hard

// The host and the friend keep their places from game to game, and change sides.
var (
	hostPlace   = table.Only(0)
	friendPlace = table.Only(1)
)

// sidesOf returns the sides, in the form of [PlaceOf], that some places play in this game.
// [table.Everyone] is every person in the game, and never the computer.
func (r *record) sidesOf(places table.Places) table.Places {
	switch {
	case places == table.Everyone:
		return r.humanSides()
	case r.Swapped && (places == hostPlace || places == friendPlace):
		return places ^ bothSides
	}
	return places
}

// HostPlan returns the plan of a game against a friend at another keyboard.
func (l *Lobby) HostPlan(options Options) friends.HostPlan {
	setup := Setup{TwoPlayers: true, Friend: true, Options: options}
	return friends.HostPlan{
		Kind:    Kind,
		About:   setup.Describe(),
		Host:    hostPlace,
		Friends: []table.Places{friendPlace},
		Open:    func(s *store.Store) (friends.Table, error) { return l.withStore(s).NewTable(setup), nil },
	}
}

// Describe implements friends.Describer.
func (s Setup) Describe() string { return "Battleship, " + s.Rules().String() }

// SetRemote implements friends.Table. The set-up already says that the friend's place is remote.
func (*Table) SetRemote(table.Places) {}

// Status implements friends.Table.
func (t *Table) Status() (status friends.Status) {
	t.WithLock(func() {
		m := t.match
		status.Finished = m.Finished()
		for i, place := range []table.Places{hostPlace, friendPlace} {
			side, _ := m.sideOf(m.sidesOf(place))
			status.Names = append(status.Names, cmp.Or(m.Names[i], DefaultNames[side]))
			if !status.Finished && m.waitOf(PlaceOf(side)) == NoWait {
				status.Awaited |= place
			}
		}
	})
	return status
}

// SetName implements friends.Table.
func (t *Table) SetName(places table.Places, name string) error {
	return t.Change(func() error {
		if places == hostPlace {
			t.match.Names[0] = name
		} else {
			t.match.Names[1] = name
		}
		return nil
	})
}

// Forfeit implements friends.Table: that side resigns, even before the first shot.
func (t *Table) Forfeit(places table.Places) error {
	return t.Change(func() error {
		m := t.match
		if m.Finished() {
			return battleship.ErrGameOver
		}
		side, _ := m.sideOf(m.sidesOf(places))
		m.Resigned = &side
		return nil
	})
}

// PlayOnWithout implements friends.Table: the computer takes the friend's fleet over.
func (t *Table) PlayOnWithout(table.Places) error {
	return t.Change(func() error {
		m := t.match
		if m.Finished() {
			return battleship.ErrGameOver
		}
		m.StandIn = true
		m.Names[1] = "Computer"
		t.seatStandIn()
		return nil
	})
}

func (t *Table) seatStandIn() {
	m := t.match
	t.SeatComputer(friendPlace, m.lobby.newComputer(standInLevel, m.Options.Variant, m.Seed))
}

// Next implements friends.Table. The other player fires first, and a computer that stands in has a
// new seed, so that it fires other shots.
func (t *Table) Next(context.Context, []store.ID, table.Places) (friends.Table, error) {
	lobby := t.match.lobby
	next := &record{Seed: lobby.rng.Uint64()}
	t.WithLock(func() {
		next.Setup = t.match.Setup
		next.Names = t.match.Names
		next.Swapped = !t.match.Swapped
		next.StandIn = t.match.StandIn
	})
	return lobby.open(&match{record: next}, lobby.store.NewSlot(Kind)), nil
}

// History gives the store and the IDs of two friends' earlier games: see [friends.Conn.History].
type History interface {
	History() (*store.Store, []store.ID)
}

// HeadToHead counts, by side, the battles that each of two friends has won against the other. It
// includes the view's own battle, if that is over. It reads the disk.
func (v *View) HeadToHead(ctx context.Context, history History) (wins [2]int) {
	s, scope := history.History()
	query := store.Query{Kind: Kind, Stage: store.Finished, Containing: `"friend"`, IDs: scope}
	listing, _ := store.List(ctx, s, query, func(_ store.Entry, game store.Game) *record { return game.(*record) })
	for _, game := range listing.Distinct() {
		r := game.Summary
		if !r.Friend || r.StandIn {
			continue
		}
		winner, _ := r.winner()
		names := r.namesBySide()
		for side := range wins {
			sameWinner := strings.EqualFold(names[winner], v.Names[side])
			sameLoser := strings.EqualFold(names[winner.Other()], v.Names[1-side])
			if sameWinner && sameLoser {
				wins[side]++
			}
		}
	}
	return wins
}

// The moves below do not depend on what the other side has done, so both sides may make them at once.

// Unordered implements table.Unordered.
func (Arrange) Unordered() {}

// Unordered implements table.Unordered.
func (Shuffle) Unordered() {}

// Unordered implements table.Unordered.
func (Ready) Unordered() {}

// Unordered implements table.Unordered.
func (Grade) Unordered() {}

// Unordered implements table.Unordered.
func (Resign) Unordered() {}
