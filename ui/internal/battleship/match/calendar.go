package match

// Calendar has the first try at each daily sea that ended with the fleet sunk.
type Calendar map[Day]Summary

// CalendarOf finds them among finished games, which are given oldest first.
func CalendarOf(games []Summary) Calendar {
	calendar, tried := Calendar{}, map[Day]bool{}
	for _, game := range games {
		if game.Daily != "" && !tried[game.Daily] && !game.Assisted && game.Won() {
			calendar[game.Daily] = game
		}
		tried[game.Daily] = true
	}
	return calendar
}

// Has reports whether a day's fleet was sunk.
func (c Calendar) Has(day Day) bool { return c[day].Daily == day }

// Streak counts the days in a row that end with one, or with the one before: a day that
// is not over has yet to be missed.
func (c Calendar) Streak(today Day) int {
	if !c.Has(today) {
		today = today.Plus(-1)
	}
	return c.runTo(today)
}

func (c Calendar) runTo(day Day) (days int) {
	for ; c.Has(day); day = day.Plus(-1) {
		days++
	}
	return days
}

// BestStreak returns the longest.
func (c Calendar) BestStreak() (best int) {
	for day := range c {
		if !c.Has(day.Plus(1)) {
			best = max(best, c.runTo(day))
		}
	}
	return best
}
