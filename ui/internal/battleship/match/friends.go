package match

import (
	"context"
	"errors"

	"arcade/battleship"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// ErrNoRematch refuses one at a table that is not shared, where a new game is simply begun.
var ErrNoRematch = errors.New("there is nobody to ask for a rematch")

// standInLevel plays for a friend who has gone.
const standInLevel = Hard

// The host and the friend keep their places from game to game, and change sides.
var hostPlace, friendPlace = table.Only(0), table.Only(1)

// sidesOf returns the sides, as [PlaceOf] has them, that some places play in this game.
func (r *record) sidesOf(places table.Places) table.Places {
	if r.Swapped && (places == hostPlace || places == friendPlace) {
		return places ^ bothSides
	}
	return places
}

// HostPlan returns the plan of a game against a friend at another keyboard.
func (l *Lobby) HostPlan(options Options) table.HostPlan {
	setup := Setup{TwoPlayers: true, Friend: true, Options: options}
	return table.HostPlan{
		Kind: Kind, About: setup.Rules().String(), Host: hostPlace, Friends: []table.Places{friendPlace},
		Open: func(s *store.Store) (table.Shared, error) { return l.in(s).NewTable(setup), nil },
	}
}

// in returns the lobby with its games kept in another store.
func (l *Lobby) in(s *store.Store) *Lobby { return &Lobby{s, l.settings, l.rng} }

// Reopen opens a stored game with nobody seated. It reads the disk.
func (l *Lobby) Reopen(_ context.Context, entry store.Entry) (*Table, error) {
	slot, game, err := entry.Store().Open(entry)
	if err != nil {
		return nil, err
	}
	return l.in(entry.Store()).open(&match{record: game.(*record)}, slot), nil
}

// Invite implements table.Multiplayer.
func (*match) Invite(table.Places) {}

// Welcome implements table.Multiplayer.
func (m *match) Welcome(by table.Places, name string) error {
	if by == hostPlace {
		m.Names[0] = name
	} else {
		m.Names[1] = name
	}
	return nil
}

// PlayOnWithout implements table.Multiplayer: the computer takes the friend's fleet over.
func (m *match) PlayOnWithout(table.Places) error {
	if m.Finished() {
		return battleship.ErrGameOver
	}
	m.StandIn, m.Names[1] = true, "Computer"
	m.seatStandIn()
	return nil
}

// Sequel implements table.Multiplayer.
func (m *match) Sequel() *store.Slot {
	sequel := m.sequel
	m.sequel = nil
	return sequel
}

// Rematch asks for another game. It starts once both have asked, and the other fires first.
type Rematch struct{}

func (Rematch) play(m *match, by actor) error {
	switch {
	case !m.Friend:
		return ErrNoRematch
	case !m.Finished():
		return ErrNotNow
	}
	m.rematch |= PlaceOf(by.side)
	if m.rematch&m.people() == m.people() {
		m.record = &record{Setup: m.Setup, Seed: m.lobby.rng.Uint64(), Names: m.Names, Swapped: !m.Swapped, StandIn: m.StandIn}
		m.rematch, m.sequel = 0, m.lobby.store.NewSlot(Kind)
	}
	return nil
}

// These moves are one side's own affair, so both may make them at once.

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

// Unordered implements table.Unordered.
func (Rematch) Unordered() {}
