package match

import (
	"context"
	"slices"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// DailyStatus is how a player stands with one date's daily sea.
type DailyStatus struct {
	// Game is nil while the date's sea is waiting.
	Game   *Summary
	Streak int
}

// DailyStatus reads only the games since the streak began, however long the history is.
func (l *Lobby) DailyStatus(ctx context.Context, today dates.Date) DailyStatus {
	var status DailyStatus
	var finished []Summary
	// needed is the day before the earliest that is known to be in the streak.
	needed := today.AddDays(-1)
	played := map[dates.Date]bool{}
	for entry, game := range l.store.Recent(Kind) {
		// A day more is allowed for, since the player may have changed time zones.
		if ctx.Err() != nil || entry.Played.Date(l.store.Zone()) < needed.AddDays(-1) {
			break
		}
		if summary := Summarise(game, table.Everyone); summary.IsDaily() {
			finished = append(finished, summary)
			played[summary.Daily] = true
		}
		for played[needed] {
			needed = needed.AddDays(-1)
		}
	}
	slices.Reverse(finished)
	calendar := CalendarOf(finished)
	// Once today's first try has failed, nothing can save the streak.
	if calendar.Has(today) || !played[today] {
		status.Streak = calendar.Streak(today)
	}

	saves := l.list(ctx, store.Unfinished, dailyField)
	games := slices.Concat(finished, summariesOf(saves))
	if i := slices.IndexFunc(games, func(game Summary) bool { return game.isSeaOf(today) }); i >= 0 {
		status.Game = &games[i]
	}
	return status
}
