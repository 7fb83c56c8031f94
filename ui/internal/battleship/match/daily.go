package match

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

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
	dateOf := func(_ store.Entry, game store.Game) dates.Date { return game.(*record).Daily }
	stored, err := store.List(ctx, l.store, store.Query{Kind: Kind, Containing: dailyField}, dateOf)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(stored.Games, func(game store.Listed[dates.Date]) bool { return game.Summary == day })
	if i >= 0 {
		t, err := l.Open(stored.Games[i].Entry)
		if err != nil {
			return nil, err
		}
		return t.Sit(table.Everyone)
	}
	r := &record{
		Setup: Setup{Daily: day},
		Ready: [2]bool{true, true},
		// A player who started this day's game and discarded it has seen some of the answers.
		Assisted: l.Preferences().LastDailyStarted == day,
	}
	r.Fleets[computerSide] = DailyFleet(day)
	if err := r.startIfReady(); err != nil {
		return nil, err
	}
	return l.open(&match{record: r}, l.store.NewSlot(Kind)).Sit(table.Everyone)
}

// rememberDailyStarted updates [Preferences.LastDailyStarted]. It does nothing in other kinds of game.
func (m *match) rememberDailyStarted() {
	if day := m.Daily; day > m.lobby.Preferences().LastDailyStarted {
		preferences.Change(m.lobby.settings, func(p *Preferences) { p.LastDailyStarted = day })
	}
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
