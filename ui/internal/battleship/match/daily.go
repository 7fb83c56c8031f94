package match

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

const (
	// parGames is how many games Admiral plays to set par. Their seeds count from 0.
	parGames = 32
	// dailyField is a JSON key in the file of every daily sea. A search for it avoids decoding other games.
	dailyField = `"daily"`
)

// DailyFleet returns the hidden fleet of the daily sea, the puzzle that is the same for everyone on
// a date. A date's fleet must never change: ChaCha8 is specified, so the fleet is the same on every
// machine, and a test pins some dates.
func DailyFleet(day dates.Date) battleship.Fleet {
	seed := sha256.Sum256([]byte("daily sea " + day))
	rng := rand.New(rand.NewChaCha8(seed))
	return battleship.RandomFleet(battleship.Rules{}, rng)
}

// pars holds the par of the latest few dates, since a par is slow to work out, and a server's guests all want it.
var pars = struct {
	sync.Mutex
	byDate map[dates.Date]float64
}{byDate: map[dates.Date]float64{}}

// DailyPar returns a date's par. It may be slow, so call it from a tea.Cmd.
func DailyPar(day dates.Date) float64 {
	const maxDates = 16
	pars.Lock()
	defer pars.Unlock()
	if pars.byDate[day] == 0 {
		if len(pars.byDate) == maxDates {
			clear(pars.byDate)
		}
		pars.byDate[day] = computePar(DailyFleet(day))
	}
	return pars.byDate[day]
}

// computePar returns the mean number of shots that Admiral needs to sink a fleet, rounded to a tenth.
func computePar(fleet battleship.Fleet) float64 {
	admiral := ai.Computer{Level: Admiral}
	shots := 0
	for seed := range uint64(parGames) {
		rng := rand.New(rand.NewPCG(seed, 0))
		shots += len(admiral.Solo(fleet, battleship.Rules{}, rng))
	}
	return math.Round(10*float64(shots)/parGames) / 10
}

// OpenDaily returns the player's seat at the daily sea of a date. It opens the stored game, finished
// or not, or starts a new game if none is stored. It reads the disk.
func (l *Lobby) OpenDaily(ctx context.Context, day dates.Date) (*Seat, error) {
	reservation, err := l.reserveDaily(day)
	if err != nil {
		return nil, err
	}
	r, slot, err := l.findDaily(ctx, day)
	if err != nil {
		reservation.Release()
		return nil, err
	}
	return l.openDaily(r, slot, reservation).Sit(table.Everyone)
}

// reserveDaily keeps a date's sea to one window. A second could otherwise resign, and show the fleet to the first.
func (l *Lobby) reserveDaily(day dates.Date) (*store.Reservation, error) {
	return l.store.Reserve(store.ID("daily-sea-" + day))
}

// findDaily opens the first stored game of a date, or makes a new one.
func (l *Lobby) findDaily(ctx context.Context, day dates.Date) (*record, *store.Slot, error) {
	dateOf := func(_ store.Entry, game store.Game) dates.Date { return game.(*record).Daily }
	stored, err := store.List(ctx, l.store, store.Query{Kind: Kind, Containing: dailyField}, dateOf)
	if err != nil {
		return nil, nil, err
	}
	i := slices.IndexFunc(stored.Games, func(game store.Listed[dates.Date]) bool { return game.Summary == day })
	if i >= 0 {
		slot, game, err := l.store.Open(stored.Games[i].Entry)
		r, _ := game.(*record)
		return r, slot, err
	}
	r := &record{
		Setup: Setup{Daily: day},
		Ready: [2]bool{true, true},
		// A player who started this day's game and discarded it has seen some of the answers.
		Assisted: l.anyPreferences(func(p Preferences) bool { return p.LastDailyStarted == day }),
	}
	r.Fleets[computerSide] = DailyFleet(day)
	if err := r.startIfReady(); err != nil {
		return nil, nil, err
	}
	return r, l.store.NewSlot(Kind), nil
}

// openDaily puts a daily sea on a table. A first try that is brought back after a second has begun is
// a first try no longer.
func (l *Lobby) openDaily(r *record, slot *store.Slot, reservation *store.Reservation) *Table {
	slot.Keep(reservation)
	if !r.Finished() && l.anyPreferences(func(p Preferences) bool { return p.LastDailyRetried == r.Daily }) {
		r.Assisted = true
	}
	return l.open(&match{record: r}, slot)
}

// anyPreferences tests the preferences of this window, and those that another may have stored since it opened.
func (l *Lobby) anyPreferences(test func(Preferences) bool) bool {
	return test(l.Preferences()) || test(preferences.In(l.store.Settings()))
}

// rememberDailyStarted updates the preferences after a shot or a resignation. It does nothing in other
// kinds of game.
func (m *match) rememberDailyStarted() {
	day := m.Daily
	known := m.lobby.Preferences()
	if day > known.LastDailyStarted {
		preferences.Change(m.lobby.settings, func(p *Preferences) { p.LastDailyStarted = day })
	}
	if m.Assisted && day > known.LastDailyRetried {
		preferences.Change(m.lobby.settings, func(p *Preferences) { p.LastDailyRetried = day })
	}
}

// WithSecondTries returns finished games, which are given oldest first, with each daily sea marked as
// assisted unless it is the first of its date. Two machines that share a folder can each have had a try.
func WithSecondTries(games []Summary) []Summary {
	games = slices.Clone(games)
	tried := map[dates.Date]bool{}
	for i, game := range games {
		if game.Daily != "" {
			games[i].Assisted = game.Assisted || tried[game.Daily]
			tried[game.Daily] = true
		}
	}
	return games
}

// checkDaily returns an error if the record is of a daily sea and has something that a daily sea cannot.
func (r *record) checkDaily() error {
	if r.Daily == "" {
		return nil
	}
	if !r.Daily.Valid() {
		return fmt.Errorf("%q is no date", r.Daily)
	}
	hasOptions := r.Setup != Setup{Daily: r.Daily}
	bothReady := r.Ready == [2]bool{true, true}
	playerHasFleet := len(r.Fleets[computerSide.Other()]) > 0
	if hasOptions || !bothReady || playerHasFleet {
		return errors.New("a daily sea has one fleet, and no options")
	}
	return nil
}
