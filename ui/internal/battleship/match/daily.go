package match

import (
	"context"
	"slices"

	"arcade/battleship/solitaire"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// dailyField is a JSON key in the file of every daily sea. A search for it avoids decoding other games.
const dailyField = `"daily"`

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
	isWanted := func(_ store.Entry, game store.Game) bool { return game.(*record).isSeaOf(day) }
	stored, err := store.List(ctx, l.store, store.Query{Kind: Kind, Containing: dailyField}, isWanted)
	if err != nil {
		return nil, nil, err
	}
	i := slices.IndexFunc(stored.Games, func(game store.Listed[bool]) bool { return game.Summary })
	if i >= 0 {
		slot, game, err := l.store.Open(stored.Games[i].Entry)
		r, _ := game.(*record)
		return r, slot, err
	}
	puzzle, fleet := solitaire.Daily(day.Time())
	r, err := newSea(Setup{Daily: day, Difficulty: DifficultyOn(day)}, puzzle, fleet)
	if err != nil {
		return nil, nil, err
	}
	// A player who started this day's game and discarded it has seen some of the answers.
	r.Assisted = l.anyPreferences(func(p Preferences) bool { return p.LastDailyStarted == day })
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
	if !m.IsDaily() {
		return
	}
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
		if game.IsDaily() {
			games[i].Assisted = game.Assisted || tried[game.Daily]
			tried[game.Daily] = true
		}
	}
	return games
}
