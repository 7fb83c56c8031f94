package screens

import (
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/art"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	statsListWidth = 37
	// leaveWidth is the width of each diagram of a common leave.
	leaveWidth = 12
	// linesAroundChart counts the lines of the page other than the chart's bars and the large figures.
	linesAroundChart = 14
)

// MinCareerPageSize is the least room in which [CareerPage] can draw.
var MinCareerPageSize = kit.Size{Width: 76, Height: 22}

// CareerPage draws a bowler's statistics, a chart of their scores and their commonest leaves. Given
// more room, it adds the chief figures in large lettering, and the chart grows.
func CareerPage(t *kit.Theme, c *bowling.Career, room kit.Size) kit.Block {
	const widthAfterName = 36
	name := t.Heading().Render(text.Name(c.Name, room.Width-widthAfterName))
	about := t.Fg(kit.Muted).Renderf(" · %s · %s", standings.Category(c), text.Count(len(c.Scores), "game"))

	figures := largeFigures(t, c, room)
	list := statsList(t, c).Widen(statsListWidth, kit.Start)
	chart := scoreChart(t, c.Scores, kit.Size{
		Width:  room.Width - statsListWidth,
		Height: room.Height - figures.Size().Height - linesAroundChart,
	})
	return kit.Stack(kit.Start,
		kit.Text(name+about, ""),
		figures,
		kit.Row(kit.Start, 0, list, chart),
		kit.Gap(1),
		commonLeaves(t, c, room.Width))
}

// largeFigures draws the average, the high game and the high series in large lettering, using up to
// half of the page's spare lines. It draws nothing if no lettering fits.
func largeFigures(t *kit.Theme, c *bowling.Career, room kit.Size) kit.Block {
	const labelLines = 2
	width := room.Width / 3
	spareLines := room.Height - MinCareerPageSize.Height - labelLines
	face := art.LargestFace(t, "000", kit.Size{Width: width - 4, Height: spareLines / 2})
	if face == (art.Face{}) {
		return kit.Block{}
	}
	figure := func(label, value string, color kit.Color) kit.Block {
		caption := kit.Text(t.Fg(kit.Muted).Render(label), "")
		return kit.Stack(kit.Center, face.Block(t.Fg(color), value), caption).Widen(width, kit.Center)
	}
	return kit.Row(kit.Start, 0,
		figure("Average", fmt.Sprint(c.Average()), kit.Accent),
		figure("High game", fmt.Sprint(c.HighGame()), kit.Gold),
		figure("High series", standings.FormatScore(c.HighSeries), kit.Gold))
}

// statsList draws a line for each statistic: its label, its value, and a note such as "12 of 40".
func statsList(t *kit.Theme, c *bowling.Career) kit.Block {
	var lines []string
	add := func(label, value, note string) {
		line := fmt.Sprintf("%-12s%s  %s", label, kit.Bold.Renderf("%5s", value), t.Fg(kit.Muted).Render(note))
		lines = append(lines, line)
	}
	addRate := func(label string, r bowling.Rate) {
		if r.Of == 0 {
			add(label, "-", "")
		} else {
			add(label, text.Percent(r.Share()), fmt.Sprintf("%d of %d", r.Made, r.Of))
		}
	}
	add("Average", fmt.Sprint(c.Average()), describeTrend(c))
	add("High game", fmt.Sprint(c.HighGame()), "")
	add("High series", standings.FormatScore(c.HighSeries), "")
	if c.Strikes.Of == 0 {
		add("First ball", "-", "")
	} else {
		add("First ball", fmt.Sprintf("%.2f", c.FirstBall()), text.Count(c.Strikes.Of, "ball"))
	}
	addRate("Strikes", c.Strikes)
	addRate("Spares", c.Spares)
	addRate("Opens", c.Opens)
	addRate("Clean games", c.Clean)
	addRate("Single pins", c.SinglePins)
	addRate("Splits made", c.Splits)
	return kit.Text(lines...)
}

// describeTrend gives the average of the latest nine games, which is three league nights. It returns
// "" until the bowler has twice that many games.
func describeTrend(c *bowling.Career) string {
	const games = 9
	if len(c.Scores) < 2*games {
		return ""
	}
	latest := bowling.Career{Scores: c.Scores[len(c.Scores)-games:]}
	return fmt.Sprintf("latest %d: %d", games, latest.Average())
}

// scoreChart draws as many of the latest games as fit, as bars on a scale that is rounded to fifties.
// size.Height is for the bars, and the axis and a caption take two lines more.
func scoreChart(t *kit.Theme, scores []bowling.Score, size kit.Size) kit.Block {
	const axisWidth, scaleStep = 5, 50
	plotWidth := size.Width - axisWidth
	scores = scores[max(len(scores)-plotWidth, 0):]
	low := max(slices.Min(scores)-1, 0) / scaleStep * scaleStep
	high := max((slices.Max(scores)+scaleStep-1)/scaleStep*scaleStep, scaleStep)

	maxBarWidth := size.Width / 13
	barWidth := min(plotWidth/len(scores), maxBarWidth)
	var columns []bowling.Score
	for _, score := range scores {
		bar := slices.Repeat([]bowling.Score{score}, barWidth)
		if barWidth > 3 {
			bar[barWidth-1] = low - 1 // A value below the scale leaves a gap after a wide bar.
		}
		columns = append(columns, bar...)
	}

	muted := t.Fg(kit.Muted)
	lines := kit.Bars(columns, low, high, size.Height)
	labels := map[int]string{0: fmt.Sprint(high), size.Height - 1: fmt.Sprint(low)}
	for y, bars := range lines {
		lines[y] = muted.Renderf("%3s │", labels[y]) + t.Fg(kit.Accent).Render(bars)
	}
	caption := fmt.Sprintf("Latest %s, oldest first", text.Count(len(scores), "game"))
	lines = append(lines, muted.Render("    ╰"+kit.Rule(plotWidth)), muted.Render(text.Spaces(axisWidth)+caption))
	return kit.Text(lines...)
}

// commonLeaves draws a diagram of each of the bowler's commonest leaves, as many as fit a width.
func commonLeaves(t *kit.Theme, c *bowling.Career, width int) kit.Block {
	muted := t.Fg(kit.Muted)
	leaves, firstBalls := c.Leaves()
	if firstBalls == 0 {
		return kit.Text(muted.Render("No leaves yet: they come from balls entered on the pin deck."))
	}
	var diagrams []kit.Block
	for _, leave := range leaves[:min(len(leaves), width/leaveWidth)] {
		diagram := kit.Stack(kit.Center,
			pinDiagram(t, leave.Leave, 1),
			kit.Text(kit.Bold.Render(text.Cut(leave.Leave.String(), leaveWidth-1))),
			kit.Text(fmt.Sprintf("left %d", leave.Left)),
			kit.Text(muted.Renderf("made %d/%d", leave.Spare.Made, leave.Spare.Of)))
		diagrams = append(diagrams, diagram.Widen(leaveWidth, kit.Center))
	}
	source := muted.Renderf(", from %s with the pins noted", text.Count(firstBalls, "first ball"))
	heading := kit.Bold.Render("Commonest leaves") + source
	return kit.Stack(kit.Start, kit.Text(heading), kit.Row(kit.Start, 0, diagrams...))
}
