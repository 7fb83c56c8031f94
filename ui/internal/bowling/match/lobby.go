package match

import (
	"context"
	"errors"
	"math/rand/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// ErrAllBlind refuses a game that would be over before it began.
var ErrAllBlind = errors.New("everyone is blind, so nobody would bowl")

// Lobby opens tables for one player, and keeps their preferences. Its methods that
// take a context read the disk.
type Lobby struct {
	store    *store.Store
	settings *store.Settings
	rng      *rand.Rand
}

// NewLobby returns a lobby. Its dice must be safe to share, as [table.NewSharedRand] are.
func NewLobby(s *store.Store, settings *store.Settings, dice *rand.Rand) *Lobby {
	return &Lobby{s, settings, dice}
}

// Setup is what is decided before the first ball of a series.
type Setup struct {
	bowling.Setup
	Oil        lane.Pattern
	LeagueInfo LeagueInfo
	// Practice has the first player drill on the lane, in place of a game.
	Practice bool
}

// NewTable opens the first game of a series, with nobody seated.
func (l *Lobby) NewTable(setup Setup) (*Table, error) {
	for _, player := range setup.Players {
		if err := CheckName(player.Name); err != nil {
			return nil, err
		}
	}
	if err := setup.LeagueInfo.Check(); err != nil {
		return nil, err
	}
	var drill *Drill
	if setup.Practice && len(setup.Players) > 0 {
		drill, setup.Lane = &Drill{Leaves: tenLeaves}, true
		setup.Players = []bowling.Player{{Name: setup.Players[0].Name, Bumpers: setup.Players[0].Bumpers}}
	}
	slot := l.store.NewSlot(Kind)
	setup.SeriesID = string(slot.ID())
	session, err := bowling.NewSession(setup.Setup)
	if err == nil && session.Complete() {
		err = ErrAllBlind
	}
	if err != nil {
		slot.Close()
		return nil, err
	}
	m := series{}.place(slot.ID(), &Record{Session: session, Number: 1, Oil: setup.Oil, LeagueInfo: setup.LeagueInfo})
	m.series, m.drill = setup.SeriesID, drill
	return l.open(m, slot), nil
}

// Begin opens the first game of a series, and takes the scorer's seat.
func (l *Lobby) Begin(setup Setup) (*Seat, error) {
	t, err := l.NewTable(setup)
	if err != nil {
		return nil, err
	}
	return t.SitFirst(table.Everyone), nil
}

func (l *Lobby) open(m *match, slot *store.Slot) *Table {
	m.lobby = l
	return table.New(m, slot)
}

// Resume takes the scorer's seat at a stored game. A finished one can so be mended.
func (l *Lobby) Resume(ctx context.Context, entry store.Entry) (*Seat, error) {
	t, err := l.Reopen(ctx, entry)
	if err != nil {
		return nil, err
	}
	return t.SitFirst(table.Everyone), nil
}

// Review returns a stored game, to look at.
func (l *Lobby) Review(ctx context.Context, entry store.Entry) (View, error) {
	game, err := l.store.Read(entry)
	if err != nil {
		return View{}, err
	}
	m, err := l.in(entry.Store()).inSeries(ctx, entry, game.(*Record))
	if err != nil {
		return View{}, err
	}
	view := m.View(table.Watching)
	view.entry, view.Played = entry, entry.Played
	return view, nil
}

func (l *Lobby) inSeries(ctx context.Context, entry store.Entry, r *Record) (_ *match, err error) {
	var games series
	id := positionOf(entry, r).Series
	if r.Number > 1 || id != string(entry.ID) || entry.Finished { // Otherwise it is all of its series.
		games, err = readSeries(ctx, l.store, id)
	}
	m := games.place(entry.ID, r)
	m.series = id
	return m, err
}

// NextGame takes the scorer's seat at the end of a game's series: at its last game if
// that is unfinished, and otherwise at a new one.
func (l *Lobby) NextGame(ctx context.Context, from View) (*Seat, error) {
	games, err := readSeries(ctx, l.store, from.series)
	switch {
	case err != nil:
		return nil, err
	case len(games) == 0:
		return nil, store.ErrGone
	}
	last := games[len(games)-1]
	if !last.Finished {
		return l.Resume(ctx, last.Entry)
	}
	game, err := l.store.Read(last.Entry)
	if err != nil {
		return nil, err
	}
	next, err := game.(*Record).following(from.series, last.Summary.Number+1)
	if err != nil {
		return nil, err
	}
	slot := l.store.NewSlot(Kind)
	m := games.place(slot.ID(), next)
	m.series = from.series
	return l.open(m, slot).SitFirst(table.Everyone), nil
}
