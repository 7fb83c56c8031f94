package screens

import (
	"strings"

	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// monthView draws the one that a day is in, with a mark on each day whose fleet was sunk.
func monthView(t *kit.Theme, today dates.Date, calendar match.Calendar) kit.Block {
	const week = 7
	first := today.AddDays(1 - today.Time().Day())
	place := kit.Wrap(int(first.Time().Weekday())-1, week)
	var weeks strings.Builder
	weeks.WriteString(text.Spaces(4 * place))
	for day := first; day.Time().Month() == first.Time().Month(); day = day.AddDays(1) {
		ink, mark := t.Fg(kit.Muted), " "
		switch game := calendar[day]; {
		case !calendar.Has(day):
		case float64(game.Shots) <= game.Grade.Par:
			ink, mark = t.Fg(kit.Gold)+kit.Bold, "★"
		default:
			ink, mark = t.Fg(kit.Good)+kit.Bold, "●"
		}
		if day == today {
			ink += kit.Reverse
		}
		place++
		weeks.WriteString(ink.Renderf("%2d%s", day.Time().Day(), mark) + kit.If(place%week == 0, "\n", " "))
	}
	legend := t.Fg(kit.Gold).Render("★") + t.Fg(kit.Muted).Render(" par ") + t.Fg(kit.Good).Render("●") + t.Fg(kit.Muted).Render(" over")
	title := kit.Bold.Render(kit.Fit(first.Time().Format("January 2006"), len("September 2006")+1, kit.Start)) + legend
	return kit.Text(append([]string{title, t.Fg(kit.Muted).Render("Mo  Tu  We  Th  Fr  Sa  Su")}, strings.Split(strings.TrimSuffix(weeks.String(), "\n"), "\n")...)...)
}
