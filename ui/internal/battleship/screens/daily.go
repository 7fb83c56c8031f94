package screens

import (
	"fmt"
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// DailyTitle is the name of the daily sea, a puzzle in which everyone hunts the same hidden fleet.
const DailyTitle = "Daily sea"

const (
	// shotsPerLine lets a whole board's shots fit on three lines of the smallest window.
	shotsPerLine = 34
)

var copyKey = kit.Bind("c", "copy", "c")

// outcomeChars are the characters that stand for shots in the text to share.
var outcomeChars = [...]byte{battleship.Miss: '.', battleship.Hit: 'x', battleship.Sunk: 'X'}

// dailySidebar draws the date, the hidden fleet and the log. In the daily sea the player has no board.
func dailySidebar(l layout, v *match.View, enemy *board, shown match.Shots) kit.Block {
	date := (l.Fg(kit.Gold) + kit.Bold).Render(v.Daily.Time().Format("Monday 2 January 2006"))
	table := fleetTable(l.Theme, fleetColumn{title: "To sink", board: enemy})
	belowDate := kit.Size{Width: l.sidebar.Width, Height: l.sidebar.Height - 2}
	return kit.Stack(kit.Start, kit.Text(date), kit.Gap(1), withLog(l.Theme, table, belowDate, wordsFor(v), shown))
}

// dailyResult draws the sidebar of a finished daily sea: the score, the calendar, the text to
// share and the buttons, under the ending's picture if that fits.
func (s *battle) dailyResult(t *kit.Theme, size kit.Size) kit.Block {
	v := s.view()
	r := &s.recap
	if !r.loaded {
		return kit.Text(t.Fg(kit.Muted).Render("Working out par…")).Place(size, kit.Center, kit.Center)
	}
	score := (t.Fg(kit.Gold) + kit.Bold).Render(text.Capitalize(r.describeScore(v)))
	stats := fmt.Sprintf("Skill %s · streak %d, best %d", r.Grade.Skill[v.Side], r.streak(v), r.Calendar.BestStreak())
	if v.Assisted {
		stats = "A second try does not count."
	}
	var shareLines []string
	for line := range strings.SplitSeq(r.shareText(v), "\n") {
		shareLines = append(shareLines, t.Fg(kit.Muted).Render(line))
	}
	result := kit.Stack(kit.Center,
		kit.Text(score),
		kit.Text(stats),
		kit.Gap(1),
		monthView(t, v.Daily, r.Calendar),
		kit.Gap(1),
		kit.Text(shareLines...).OnClick(kit.KeyOf(copyKey)),
		kit.Gap(1),
		s.ending.buttonRows(t, v, size.Width))
	return underPicture(t, draw.Ending{Lost: v.Resigned, Progress: s.playback.endingProgress()}, result, size)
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

// shareText returns the result as lines to paste to a friend. They give each shot's outcome but not
// its cell, so they do not give the fleet away.
func (r *recap) shareText(v *match.View) string {
	title := fmt.Sprintf("%s %s, streak %d", DailyTitle, v.Daily, r.streak(v))
	if v.Assisted {
		title = fmt.Sprintf("%s %s, %s", DailyTitle, v.Daily, AssistedName(v.Setup))
	}
	var outcomes []byte
	for _, turn := range v.Turns {
		outcomes = append(outcomes, outcomeChars[turn.Shots[0].Outcome])
	}
	lines := []string{title, r.describeScore(v)}
	for line := range slices.Chunk(outcomes, shotsPerLine) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n")
}
