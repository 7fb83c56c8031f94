package match

import "arcade/ui/internal/dates"

// Calendar has the first try at each daily sea that ended with the fleet sunk.
type Calendar map[dates.Date]Summary

// CalendarOf finds them among finished games, which are given oldest first.
func CalendarOf(games []Summary) Calendar {
	calendar, tried := Calendar{}, map[dates.Date]bool{}
	for _, game := range games {
		if game.Daily != "" && !tried[game.Daily] && !game.Assisted && game.Won() {
			calendar[game.Daily] = game
		}
		tried[game.Daily] = true
	}
	return calendar
}

// Has reports whether a day's fleet was sunk.
func (c Calendar) Has(day dates.Date) bool { return c[day].Daily == day }

// Streak counts the days in a row that end with one, or with the one before: a day that
// is not over has yet to be missed.
func (c Calendar) Streak(today dates.Date) int {
	if !c.Has(today) {
		today = today.AddDays(-1)
	}
	return c.streakEndingOn(today)
}

func (c Calendar) streakEndingOn(day dates.Date) (days int) {
	for ; c.Has(day); day = day.AddDays(-1) {
		days++
	}
	return days
}

// BestStreak returns the longest.
func (c Calendar) BestStreak() (best int) {
	for day := range c {
		if !c.Has(day.AddDays(1)) {
			best = max(best, c.streakEndingOn(day))
		}
	}
	return best
}
