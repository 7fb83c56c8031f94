package match

import "arcade/ui/internal/dates"

// Calendar holds, by date, the daily seas that count toward a streak: those in which the
// player's first try was unassisted and sank the fleet.
type Calendar map[dates.Date]Summary

// CalendarOf builds the calendar from finished games, which are given oldest first.
func CalendarOf(games []Summary) Calendar {
	calendar := Calendar{}
	for _, game := range WithSecondTries(games) {
		if game.IsDaily() && !game.Assisted && game.Won() {
			calendar[game.Daily] = game
		}
	}
	return calendar
}

// Has reports whether a day's fleet was sunk.
func (c Calendar) Has(day dates.Date) bool { return c[day].Daily == day }

// Streak counts the days in a row, up to today, on which the fleet was sunk. The streak may end
// yesterday instead, since today is not over and so has not been missed.
func (c Calendar) Streak(today dates.Date) int {
	if c.Has(today) {
		return c.streakEndingOn(today)
	}
	return c.streakEndingOn(today.AddDays(-1))
}

func (c Calendar) streakEndingOn(day dates.Date) (days int) {
	for ; c.Has(day); day = day.AddDays(-1) {
		days++
	}
	return days
}

// BestStreak returns the number of days in the calendar's longest streak.
func (c Calendar) BestStreak() (best int) {
	for day := range c {
		if !c.Has(day.AddDays(1)) {
			best = max(best, c.streakEndingOn(day))
		}
	}
	return best
}
