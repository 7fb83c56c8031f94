package match

import (
	"math/rand/v2"
	"time"

	"arcade/battleship"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Preferences is what one player's settings keep of Battleship.
type Preferences struct {
	// Setup is the last one chosen.
	Setup
	InstructionsSeen bool `json:"instructions_seen"`
	// Players are the two who share the keyboard. Swapped is set if the second starts next.
	Players [2]string `json:"players,omitzero"`
	Swapped bool      `json:"swapped,omitzero"`
	// Forgotten is when Admiral was last told to forget the games so far.
	Forgotten time.Time `json:"forgotten,omitzero"`
	// DailyBegun is the latest daily sea to be fired at, so that discarding it gives no fresh start.
	DailyBegun dates.Date `json:"daily_begun,omitzero"`
}

const preferences store.Section[Preferences] = "battleship"

// Lobby opens tables for one player, and keeps their preferences.
type Lobby struct {
	store    *store.Store
	settings *store.Settings
	rng      *rand.Rand
}

// NewLobby returns a lobby. Its dice must be safe to share, as [table.NewSharedRand] are.
func NewLobby(s *store.Store, settings *store.Settings, dice *rand.Rand) *Lobby {
	return &Lobby{s, settings, dice}
}

// Preferences returns the player's.
func (l *Lobby) Preferences() Preferences { return preferences.In(l.settings) }

// RememberSetup makes a set-up the one offered next time.
func (l *Lobby) RememberSetup(setup Setup) {
	if l.Preferences().Setup != setup {
		preferences.Change(l.settings, func(p *Preferences) { p.Setup = setup })
	}
}

// RememberInstructionsSeen keeps them from being shown again.
func (l *Lobby) RememberInstructionsSeen() {
	preferences.Change(l.settings, func(p *Preferences) { p.InstructionsSeen = true })
}

// NewTable opens a new game, with only the computer, if any, seated.
func (l *Lobby) NewTable(setup Setup) *Table {
	m := &match{record: &record{Setup: setup, Seed: l.rng.Uint64()}, atKeyboard: PlaceOf(battleship.First)}
	if setup.SharesKeyboard() {
		m.Names, m.Swapped = l.Preferences().Players, l.Preferences().Swapped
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
	return l.withStore(entry.Store()).open(&match{record: game.(*record)}, slot), nil
}

// withStore returns the lobby with its games kept in another store, as a server's shared games are.
func (l *Lobby) withStore(s *store.Store) *Lobby { return NewLobby(s, l.settings, l.rng) }

func (l *Lobby) open(m *match, slot *store.Slot) *Table {
	m.lobby = l
	m.id = slot.ID()
	t := &Table{Table: table.New(m, slot), match: m}
	if m.StandIn {
		t.seatStandIn()
	} else if m.AgainstComputer() {
		t.SeatComputer(PlaceOf(computerSide), l.computer(m.Level, m.Options.Variant, m.Seed))
	}
	return t
}

// Review returns a stored game as its players, or a friend's places, saw it last. It reads the disk.
func (l *Lobby) Review(entry store.Entry, places table.Places) (View, error) {
	game, err := entry.Read()
	if err != nil {
		return View{}, err
	}
	m := &match{record: game.(*record)}
	if !m.Finished() {
		return View{}, store.ErrGone
	}
	return m.View(places), nil
}
