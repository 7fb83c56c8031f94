package match

import (
	"context"
	"errors"
	"math/rand/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// errAllBlind refuses a game that would be over before it began.
var errAllBlind = errors.New("everyone is blind, so nobody would bowl")

// Lobby opens tables for one player, and keeps their preferences. Its methods that
// take a context read the disk.
type Lobby struct {
	*seasons.Archive
	store    *store.Store
	settings *store.Settings
	rng      *rand.Rand
	// usesServerStore is set if the store is a server's, and not the player's own.
	usesServerStore bool
}

// NewLobby returns a lobby. All of its tables share rng, which must therefore be safe for concurrent
// use, as the result of [table.NewSharedRand] is.
func NewLobby(s *store.Store, settings *store.Settings, rng *rand.Rand) *Lobby {
	return &Lobby{Archive: seasons.NewArchive(s, settings), store: s, settings: settings, rng: rng}
}

// Setup is what is decided before the first ball of a series.
type Setup struct {
	bowling.Setup
	Oil        lane.Pattern
	LeagueInfo record.LeagueInfo
	// Season is set for a league night, and League is its league with whatever the set-up has added.
	Season *seasons.Season
	League league.League
	// Practice gives the first player a [Drill] on the lane, in place of a game.
	Practice bool
}

// NewTable opens the first game of a series, with nobody seated. For a league night it writes to the disk.
func (l *Lobby) NewTable(setup Setup) (*Table, error) { return l.newTableIn(l.store, setup) }

// newTableIn is NewTable for a game that is kept in any store.
func (l *Lobby) newTableIn(s *store.Store, setup Setup) (*Table, error) {
	for _, player := range setup.Players {
		if err := record.CheckName(player.Name); err != nil {
			return nil, err
		}
	}
	if err := setup.LeagueInfo.Check(); err != nil {
		return nil, err
	}
	var drill *Drill
	if setup.Practice && len(setup.Players) > 0 {
		drill = &Drill{Leaves: tenLeaves}
		setup.Lane = true
		setup.Players = []bowling.Player{{Name: setup.Players[0].Name, Bumpers: setup.Players[0].Bumpers}}
	}
	slot := s.NewSlot(record.Kind)
	setup.SeriesID = string(slot.ID())
	session, err := bowling.NewSession(setup.Setup)
	if err == nil && session.Complete() {
		err = errAllBlind
	}
	if err == nil && setup.Season != nil {
		err = l.PutLeague(setup.Season, setup.League)
	}
	if err != nil {
		slot.Close()
		return nil, err
	}
	r := &record.Record{Session: session, Number: 1, Oil: setup.Oil, LeagueInfo: setup.LeagueInfo}
	m := series{}.newMatch(slot.ID(), r)
	m.seriesID = setup.SeriesID
	m.drill = drill
	if setup.Season != nil {
		m.night = setup.Season.NightOf(m.id, m.seriesID, r, dates.Today(s.Zone()))
		m.night.UseLeague(setup.League)
		if s != l.store {
			m.night.Freeze(r)
		}
	}
	return l.withStore(s).open(m, slot), nil
}

// Begin opens the first game of a series, and takes the scorer's seat.
func (l *Lobby) Begin(setup Setup) (*Seat, error) {
	t, err := l.NewTable(setup)
	if err != nil {
		return nil, err
	}
	return t.Sit(table.Everyone)
}

// open puts a match on a new table, which saves the match in slot.
func (l *Lobby) open(m *match, slot *store.Slot) *Table {
	m.lobby = l
	m.updateNight()
	return &Table{Table: table.New(m, slot), match: m}
}

// withStore returns the lobby with its games kept in another store, as a server's shared games are.
func (l *Lobby) withStore(s *store.Store) *Lobby {
	if s == l.store {
		return l
	}
	shared := NewLobby(s, l.settings, l.rng)
	shared.usesServerStore = true
	return shared
}

// Open opens the table of a stored game, with nobody seated. A finished game may be opened too, to correct it.
func (l *Lobby) Open(ctx context.Context, entry store.Entry) (*Table, error) {
	slot, game, err := entry.Store().Open(entry)
	if err != nil {
		return nil, err
	}
	m, err := l.matchInSeries(ctx, entry, game.(*record.Record))
	if err != nil {
		slot.Close()
		return nil, err
	}
	return l.withStore(entry.Store()).open(m, slot), nil
}

// Review returns a read-only view of a stored game, without opening a table.
func (l *Lobby) Review(ctx context.Context, entry store.Entry) (View, error) {
	game, err := entry.Read()
	if err != nil {
		return View{}, err
	}
	m, err := l.matchInSeries(ctx, entry, game.(*record.Record))
	if err != nil {
		return View{}, err
	}
	m.updateNight()
	view := m.View(table.Watching)
	view.entry = entry
	view.Played = entry.Played
	return view, nil
}

// matchInSeries returns the match of a stored game, with the rest of its series read in.
func (l *Lobby) matchInSeries(ctx context.Context, entry store.Entry, r *record.Record) (*match, error) {
	seriesID := record.PositionOf(entry, r).Series
	var games series
	isWholeSeries := r.Number == 1 && seriesID == string(entry.ID) && !entry.Finished && r.LeagueInfo.League == ""
	var err error
	if !isWholeSeries {
		if games, err = readSeries(ctx, entry.Store(), seriesID, entry.Scope()); err != nil {
			return nil, err
		}
	}
	m := games.newMatch(entry.ID, r)
	m.seriesID = seriesID
	m.hasFriends = entry.Members != nil && entry.Finished // A table is told by its party.
	m.night, err = l.withStore(entry.Store()).readLeagueNight(ctx, m, games, entry.Played)
	return m, err
}

// NextGame takes the scorer's seat at the game that follows a finished one in its series.
func (l *Lobby) NextGame(ctx context.Context, finished View) (*Seat, error) {
	t, err := l.nextTable(ctx, finished.SeriesID, nil, table.Watching)
	if err != nil {
		return nil, err
	}
	return t.Sit(table.Everyone)
}

// nextTable opens the table at the end of a series: that of its last game if that is unfinished, and
// otherwise a new one. The scope and the returning places are as in [friends.Table].
func (l *Lobby) nextTable(
	ctx context.Context, seriesID string, scope []store.ID, returning table.Places,
) (*Table, error) {
	games, err := readSeries(ctx, l.store, seriesID, scope)
	if err != nil {
		return nil, err
	}
	if len(games) == 0 {
		return nil, store.ErrGone
	}
	last := games[len(games)-1]
	if !last.Finished {
		return l.Open(ctx, last.Entry)
	}
	game, err := last.Read()
	if err != nil {
		return nil, err
	}
	returns := func(seat bowling.Seat) bool { return holds(returning, seat) }
	next, err := game.(*record.Record).NextGame(seriesID, last.Summary.Number+1, returns)
	if err != nil {
		return nil, err
	}
	slot := l.store.NewSlot(record.Kind)
	m := games.newMatch(slot.ID(), next)
	m.seriesID = seriesID
	if m.night, err = l.readLeagueNight(ctx, m, games, last.Played); err != nil {
		slot.Close()
		return nil, err
	}
	return l.open(m, slot), nil
}
