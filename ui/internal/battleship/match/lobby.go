package match

import (
	"math/rand/v2"

	"arcade/battleship"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Lobby opens tables for one player, and keeps their preferences.
type Lobby struct {
	store    *store.Store
	settings *store.Settings
	rng      *rand.Rand
}

// NewLobby returns a lobby. rng must be safe for concurrent use, like that of [table.NewSharedRand].
func NewLobby(s *store.Store, settings *store.Settings, rng *rand.Rand) *Lobby {
	return &Lobby{store: s, settings: settings, rng: rng}
}

// NewTable opens a new game, with only the computer, if any, seated.
func (l *Lobby) NewTable(setup Setup) *Table {
	m := &match{record: &record{Setup: setup, Seed: l.rng.Uint64()}, atKeyboard: PlaceOf(battleship.First)}
	if setup.SharesKeyboard() {
		prefs := l.Preferences()
		m.Names = prefs.Players
		m.Swapped = prefs.Swapped
	}
	return l.open(m, l.store.NewSlot(Kind))
}

// Begin opens a new game, and takes the seat of everyone at this keyboard.
func (l *Lobby) Begin(setup Setup) *Seat {
	seat, _ := l.NewTable(setup).Sit(table.Everyone) // A table that nobody has sat at cannot have closed.
	return seat
}

// Open opens the table of a stored game, with only the computer, if any, seated. It reads the disk.
func (l *Lobby) Open(entry store.Entry) (*Table, error) {
	slot, game, err := entry.Store().Open(entry)
	if err != nil {
		return nil, err
	}
	r := game.(*record)
	if !r.IsDaily() {
		return l.withStore(entry.Store()).open(&match{record: r}, slot), nil
	}
	reservation, err := l.reserveDaily(r.Daily)
	if err != nil {
		slot.Close()
		return nil, err
	}
	return l.openDaily(r, slot, reservation), nil
}

// withStore returns the lobby with its games kept in another store, as a server's shared games are.
func (l *Lobby) withStore(s *store.Store) *Lobby { return NewLobby(s, l.settings, l.rng) }

// open puts a match on a new table that saves to slot, and seats the computer if the game has one.
func (l *Lobby) open(m *match, slot *store.Slot) *Table {
	m.lobby = l
	m.id = slot.ID()
	t := &Table{Table: table.New(m, slot), match: m}
	if m.StandIn {
		t.seatStandIn()
	} else if m.AgainstComputer() {
		t.SeatComputer(PlaceOf(computerSide), l.newComputer(m.Level, m.Options.Variant, m.Seed))
	}
	return t
}

// Review returns the view of a stored game from the given places, without opening a table. It reads the disk.
func (l *Lobby) Review(entry store.Entry, places table.Places) (View, error) {
	game, err := entry.Read()
	if err != nil {
		return View{}, err
	}
	m := &match{record: game.(*record)}
	return m.View(places), nil
}
