package screens

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// DailyTitle is the daily sea's name.
const DailyTitle = "Daily sea"

const (
	// shotsPerLine lets a whole board's shots fit three lines of the smallest window.
	shotsPerLine = 34
	// minPictureHeight is the lines that the ending's picture needs to be worth showing.
	minPictureHeight = 9
)

var copyKey = kit.Bind("c", "copy", "c")

// dailySidebar stands in for the player's own waters, of which a daily sea has none.
func dailySidebar(l layout, day dates.Date, p panels) kit.Block {
	date := kit.Text((l.Fg(kit.Gold) + kit.Bold).Render(day.Time().Format("Monday 2 January 2006")))
	return kit.Stack(kit.Start, date, kit.Gap(1), p.view(kit.Size{Width: l.sidebar.Width, Height: l.sidebar.Height - 2}))
}

func (s *battle) dailyResult(t *kit.Theme, size kit.Size) kit.Block {
	v, d := s.view(), &s.recap
	if !d.loaded {
		return kit.Text(t.Fg(kit.Muted).Render("Working out par…")).Place(size, kit.Center, kit.Center)
	}
	standing := fmt.Sprintf("Skill %s · streak %d, best %d", d.Grade.Skill[v.Side], d.streak(v), d.Calendar.BestStreak())
	if v.Assisted {
		standing = "A second try does not count."
	}
	var boast []string
	for line := range strings.SplitSeq(d.shareText(v), "\n") {
		boast = append(boast, t.Fg(kit.Muted).Render(line))
	}
	result := kit.Stack(kit.Center,
		kit.Text((t.Fg(kit.Gold) + kit.Bold).Render(text.Capitalize(d.describeScore(v)))), kit.Text(standing), kit.Gap(1),
		monthView(t, v.Daily, d.Calendar), kit.Gap(1), kit.Text(boast...).OnClick(kit.KeyOf(copyKey)), kit.Gap(1), s.ending.buttonRow(t, v))
	if spare := size.Height - result.Size().Height - 2; spare >= minPictureHeight {
		picture := draw.Ending{Caption: "ALL SUNK", Progress: s.playback.endingProgress()}
		if v.Resigned {
			picture.Caption, picture.Lost = "DEFEAT", true
		}
		result = kit.Stack(kit.Center, picture.Draw(t, kit.Size{Width: size.Width, Height: spare}), kit.Gap(1), result)
	}
	return result.Place(size, kit.Center, kit.Center)
}

func (d *recap) streak(v *match.View) int {
	if !d.Calendar.Has(v.Daily) {
		return 0
	}
	return d.Calendar.Streak(v.Daily)
}

// describeScore sets the shots against par.
func (d *recap) describeScore(v *match.View) string {
	shots := v.Intel(v.Side).Shots()
	switch over := float64(shots) - d.Grade.Par; {
	case v.Resigned:
		return "resigned after " + text.Count(shots, "shot")
	case over == 0:
		return fmt.Sprintf("%d shots, level with par", shots)
	default:
		return fmt.Sprintf("%d shots, %.1f %s par (%.1f)", shots, math.Abs(over), kit.If(over > 0, "over", "under"), d.Grade.Par)
	}
}

// shareText is the lines to paste to a friend. They have each shot's outcome, but not its cell.
func (d *recap) shareText(v *match.View) string {
	title := fmt.Sprintf("%s %s, streak %d", DailyTitle, v.Daily, d.streak(v))
	if v.Assisted {
		title = fmt.Sprintf("%s %s, %s", DailyTitle, v.Daily, AssistedName(v.Setup))
	}
	var outcomes []byte
	for _, turn := range v.Turns {
		outcomes = append(outcomes, [...]byte{battleship.Miss: '.', battleship.Hit: 'x', battleship.Sunk: 'X'}[turn.Shots[0].Outcome])
	}
	lines := []string{title, d.describeScore(v)}
	for line := range slices.Chunk(outcomes, shotsPerLine) {
		lines = append(lines, string(line))
	}
	return strings.Join(lines, "\n")
}
