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
	return l.NewTable(setup).SitFirst((&record{Setup: setup}).people())
}

// Resume is Begin for a stored game. It reads the disk.
func (l *Lobby) Resume(entry store.Entry) (*Seat, error) {
	slot, game, err := l.store.Open(entry)
	if err != nil {
		return nil, err
	}
	r := game.(*record)
	people := r.people()
	return l.open(&match{record: r}, slot).SitFirst(people), nil
}

func (l *Lobby) open(m *match, slot *store.Slot) *Table {
	m.lobby, m.id = l, slot.ID()
	t, variant, seed := table.New(m, slot), m.Options.Variant, m.Seed
	m.seatStandIn = func() { t.SeatComputer(friendPlace, l.computer(standInLevel, variant, seed)) }
	if m.StandIn {
		m.seatStandIn()
	}
	if m.AgainstComputer() {
		t.SeatComputer(PlaceOf(computerSide), l.computer(m.Level, variant, seed))
	}
	return t
}

// Review returns a stored game as its players, or a friend's places, saw it last. It reads the disk.
func (l *Lobby) Review(entry store.Entry, places table.Places) (View, error) {
	game, err := l.store.Read(entry)
	if err != nil {
		return View{}, err
	}
	m := &match{record: game.(*record)}
	if !m.Finished() {
		return View{}, store.ErrGone
	}
	if m.Friend {
		return m.View(places), nil
	}
	return m.View(m.people()), nil
}
