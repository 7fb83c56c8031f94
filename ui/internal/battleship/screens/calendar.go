package screens

import (
	"strings"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// MonthView draws the month that today is in, with a mark on each day whose daily fleet was sunk.
func MonthView(t *kit.Theme, today dates.Date, calendar match.Calendar) kit.Block {
	const (
		daysInWeek = 7
		dayWidth   = 4
	)
	first := today.AddDays(1 - today.Time().Day())
	column := kit.Wrap(int(first.Time().Weekday())-1, daysInWeek) // Weeks start on Monday.
	var weeks strings.Builder
	weeks.WriteString(text.Spaces(dayWidth * column))
	for day := first; day.Time().Month() == first.Time().Month(); day = day.AddDays(1) {
		weeks.WriteString(dayView(t, day, today, calendar))
		column = (column + 1) % daysInWeek
		if column == 0 {
			weeks.WriteString("\n")
		} else {
			weeks.WriteString(" ")
		}
	}

	muted := t.Fg(kit.Muted)
	title := muted.Render("Daily sea, ") + kit.Bold.Render(first.Time().Format("January 2006"))
	lines := []string{title, muted.Render("Mo  Tu  We  Th  Fr  Sa  Su")}
	lines = append(lines, strings.Split(strings.TrimSuffix(weeks.String(), "\n"), "\n")...)
	return kit.Text(lines...)
}

// weekView draws the seven days up to today, marked as in MonthView.
func weekView(t *kit.Theme, today dates.Date, calendar match.Calendar) kit.Block {
	var names, days []string
	for day := today.AddDays(-6); day <= today; day = day.AddDays(1) {
		names = append(names, day.Time().Format("Mon")[:2]+" ")
		days = append(days, dayView(t, day, today, calendar))
	}
	return kit.Text(t.Fg(kit.Muted).Render(strings.Join(names, " ")), strings.Join(days, " "))
}

// dayView draws a day's number and its mark, in reverse if the day is today.
func dayView(t *kit.Theme, day, today dates.Date, calendar match.Calendar) string {
	ink, mark := dayStyle(t, calendar, day)
	if day == today {
		ink += kit.Reverse
	}
	return ink.Renderf("%2d%s", day.Time().Day(), mark)
}

// dayStyle returns the ink and the mark that show whether a day's fleet was sunk, and if it was,
// whether with no miss.
func dayStyle(t *kit.Theme, calendar match.Calendar, day dates.Date) (ink kit.Ink, mark string) {
	if !calendar.Has(day) {
		return t.Fg(kit.Muted), " "
	}
	if result := calendar[day]; result.Misses == 0 {
		return t.Fg(kit.Gold) + kit.Bold, "★"
	}
	return t.Fg(kit.Good) + kit.Bold, "+"
}
