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
	// parGames is how many seeds, counted from 0, par is the mean of.
	parGames = 32
	// dailyField is in the file of every daily sea.
	dailyField = `"daily"`
)

// DailyFleet returns the fleet that is hidden on a day. It must never change: ChaCha8 is
// specified, so the fleet is the same on every machine, and a test pins some dates.
func DailyFleet(d dates.Date) battleship.Fleet {
	return battleship.RandomFleet(battleship.Rules{}, rand.New(rand.NewChaCha8(sha256.Sum256([]byte("daily sea "+d)))))
}

// computePar returns Admiral's mean, to a tenth of a shot.
func computePar(fleet battleship.Fleet) float64 {
	shots := 0
	for seed := range uint64(parGames) {
		shots += len(ai.Computer{Level: Admiral}.Solo(fleet, battleship.Rules{}, rand.New(rand.NewPCG(seed, 0))))
	}
	return math.Round(10*float64(shots)/parGames) / 10
}

// OpenDaily takes the seat at a day's sea: the stored game if there is one, finished or not.
// It reads the disk.
func (l *Lobby) OpenDaily(ctx context.Context, day dates.Date) (*Seat, error) {
	stored, err := store.List(ctx, l.store, store.Query{Kind: Kind, Containing: dailyField}, func(_ store.Entry, game store.Game) dates.Date { return game.(*record).Daily })
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(stored.Games, func(game store.Listed[dates.Date]) bool { return game.Summary == day }); i >= 0 {
		t, err := l.Open(stored.Games[i].Entry)
		if err != nil {
			return nil, err
		}
		return t.Sit(table.Everyone)
	}
	r := &record{Setup: Setup{Daily: day}, Ready: [2]bool{true, true}, Assisted: l.Preferences().LastDailyStarted == day}
	r.Fleets[computerSide] = DailyFleet(day)
	if err := r.startIfReady(); err != nil {
		return nil, err
	}
	return l.open(&match{record: r}, l.store.NewSlot(Kind)).Sit(table.Everyone)
}

func (m *match) rememberDailyStarted() {
	if day := m.Daily; day > m.lobby.Preferences().LastDailyStarted {
		preferences.Change(m.lobby.settings, func(p *Preferences) { p.LastDailyStarted = day })
	}
}

func (r *record) checkDaily() error {
	switch {
	case r.Daily == "":
		return nil
	case !r.Daily.Valid():
		return fmt.Errorf("%q is no date", r.Daily)
	case r.Setup != Setup{Daily: r.Daily} || r.Ready != [2]bool{true, true} || len(r.Fleets[computerSide.Other()]) > 0:
		return errors.New("a daily sea has one fleet, and no options")
	}
	return nil
}
