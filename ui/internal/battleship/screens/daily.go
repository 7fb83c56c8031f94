package screens

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// DailyTitle is the name of the daily sea, a puzzle in which everyone hunts the same hidden fleet.
const DailyTitle = "Daily sea"

// loadPar returns nil unless a daily sea is being played. Keys do not wait for par.
func (s *battle) loadPar() tea.Cmd {
	day := s.view.Daily
	if day == "" || s.view.Phase == match.Over {
		return nil
	}
	return func() tea.Msg {
		par := match.DailyPar(day)
		return kit.Reply(func() { s.par = par })
	}
}

// dailySidebar draws the date, the race with par, the hidden fleet and the log. In the daily sea the
// player has no board.
func (s *battle) dailySidebar(l layout, enemy *board, shown match.Shots) kit.Block {
	v := s.view
	date := (l.Fg(kit.Gold) + kit.Bold).Render(v.Daily.Time().Format("Monday 2 January 2006"))
	top := kit.Text(date, describeRace(l.Theme, s.par, len(shown.Turns)), "")
	table := fleetTable(l.Theme, fleetColumn{title: "To sink", board: enemy})
	below := kit.Size{Width: l.sidebar.Width, Height: l.sidebar.Height - top.Size().Height}
	return kit.Stack(kit.Start, top, withLog(l.Theme, table, below, wordsFor(v), shown))
}

// describeRace says how many shots the player has left to finish within par.
func describeRace(t *kit.Theme, par float64, shots int) string {
	left := int(par) - shots
	switch {
	case par == 0:
		return t.Fg(kit.Muted).Render("Par …")
	case left > 0:
		return kit.Bold.Renderf("Par %.1f", par) + t.Fg(kit.Good).Renderf(" · %s to beat it", text.Count(left, "shot"))
	}
	return kit.Bold.Renderf("Par %.1f", par) + t.Fg(kit.Muted).Render(" · out of reach today")
}

// dailyResult draws the sidebar of a finished daily sea: the ending's picture, the score, the calendar
// and the buttons. The calendar is a week, unless a month leaves room for the picture.
func (s *battle) dailyResult(t *kit.Theme, size kit.Size) kit.Block {
	v := s.view
	r := &s.recap
	if !r.loaded {
		return kit.Text(t.Fg(kit.Muted).Render("Working out your skill…")).Place(size, kit.Center, kit.Center)
	}
	beatPar := !v.Resigned && !r.SecondTry && float64(v.Intel(v.Side).Shots()) <= r.Grade.Par
	verdict := (t.Fg(kit.Good) + kit.Bold + kit.Reverse).Render("   Fleet sunk!   ")
	switch {
	case v.Resigned:
		verdict = (t.Fg(kit.Bad) + kit.Bold + kit.Reverse).Render("   It got away   ")
	case beatPar:
		verdict = (t.Fg(kit.Gold) + kit.Bold + kit.Reverse).Render("   ★ You beat par! ★   ")
	}
	stats := fmt.Sprintf("Skill %s · streak %d, best %d", r.Grade.Skill[v.Side], r.streak(v), r.Calendar.BestStreak())
	if r.SecondTry {
		stats = "A second try does not count."
	}
	resultWith := func(calendar kit.Block) kit.Block {
		return kit.Stack(kit.Center,
			kit.Text(verdict),
			kit.Text(kit.Bold.Render(text.Capitalize(r.describeScore(v)))),
			kit.Text(stats),
			kit.Text(r.stripView(t)).OnClick(kit.KeyOf(copyKey)),
			kit.Gap(1),
			calendar,
			kit.Gap(1),
			s.buttons.View(t, s.endingKeys(), size.Width))
	}
	result := resultWith(MonthView(t, v.Daily, r.Calendar))
	if size.Height-result.Size().Height < minPictureHeight+pictureMargins {
		result = resultWith(weekView(t, v.Daily, r.Calendar))
	}
	picture := draw.Seascape{Lost: v.Resigned, Fireworks: beatPar, Progress: s.playback.endingProgress()}
	return underPicture(t, picture, result, size)
}

// streak returns how many days in a row, ending with this game's, the daily fleet was sunk.
func (r *recap) streak(v *match.View) int {
	if !r.Calendar.Has(v.Daily) {
		return 0
	}
	return r.Calendar.Streak(v.Daily)
}

// describeScore compares the number of shots with par.
func (r *recap) describeScore(v *match.View) string {
	shots := v.Intel(v.Side).Shots()
	overPar := float64(shots) - r.Grade.Par
	switch {
	case v.Resigned:
		return "resigned after " + text.Count(shots, "shot")
	case overPar == 0:
		return fmt.Sprintf("%d shots, level with par", shots)
	case overPar > 0:
		return fmt.Sprintf("%d shots, %.1f over par (%.1f)", shots, overPar, r.Grade.Par)
	default:
		return fmt.Sprintf("%d shots, %.1f under par (%.1f)", shots, -overPar, r.Grade.Par)
	}
}
