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
	figuresWidth = 37
	leaveWidth   = 12
	// aroundChart is the lines of the page that are not the chart's bars.
	aroundChart = 14
)

// SmallestCareer is the room that a bowler's statistics need.
var SmallestCareer = kit.Size{Width: 76, Height: 22}

// CareerPage draws a bowler's statistics. With room, the chief figures are large and the
// chart grows.
func CareerPage(t *kit.Theme, c *bowling.Career, room kit.Size) kit.Block {
	heading := kit.Text((t.Fg(kit.Gold)+kit.Bold).Render(text.Name(c.Name, room.Width-36))+
		t.Fg(kit.Muted).Renderf(" · %s · %s", standings.Category(c), text.Count(len(c.Scores), "game")), "")
	face := art.LargestFace(t, "000", kit.Size{Width: room.Width/3 - 4, Height: (room.Height - SmallestCareer.Height - 2) / 2})
	headlines := headlineFigures(t, c, face, room.Width)
	chart := kit.Size{Width: room.Width - figuresWidth, Height: room.Height - headlines.Size().Height - aroundChart}
	return kit.Stack(kit.Start,
		heading, headlines,
		kit.Row(kit.Start, 0, careerFigures(t, c).Widen(figuresWidth, kit.Start), scoreChart(t, c.Scores, chart)),
		kit.Gap(1),
		commonLeaves(t, c, room.Width))
}

func headlineFigures(t *kit.Theme, c *bowling.Career, face art.Face, width int) kit.Block {
	if face == (art.Face{}) {
		return kit.Block{}
	}
	headline := func(label, figure string, color kit.Color) kit.Block {
		return kit.Stack(kit.Center, face.Block(t.Fg(color), figure), kit.Text(t.Fg(kit.Muted).Render(label), "")).Widen(width/3, kit.Center)
	}
	return kit.Row(kit.Start, 0,
		headline("Average", formatScore(c.Average()), kit.Accent), headline("High game", formatScore(c.HighGame()), kit.Gold), headline("High series", standings.FormatScore(c.HighSeries), kit.Gold))
}

func careerFigures(t *kit.Theme, c *bowling.Career) kit.Block {
	var lines []string
	add := func(label, value, basis string) {
		lines = append(lines, fmt.Sprintf("%-12s%s  %s", label, kit.Bold.Renderf("%5s", value), t.Fg(kit.Muted).Render(basis)))
	}
	rate := func(label string, r bowling.Rate) {
		if r.Of == 0 {
			add(label, "-", "")
		} else {
			add(label, text.Percent(r.Share()), fmt.Sprintf("%d of %d", r.Made, r.Of))
		}
	}
	add("Average", formatScore(c.Average()), describeTrend(c))
	add("High game", formatScore(c.HighGame()), "")
	add("High series", standings.FormatScore(c.HighSeries), "")
	if c.Strikes.Of == 0 {
		add("First ball", "-", "")
	} else {
		add("First ball", fmt.Sprintf("%.2f", c.FirstBall()), text.Count(c.Strikes.Of, "ball"))
	}
	rate("Strikes", c.Strikes)
	rate("Spares", c.Spares)
	rate("Opens", c.Opens)
	rate("Clean games", c.Clean)
	rate("Single pins", c.SinglePins)
	rate("Splits made", c.Splits)
	return kit.Text(lines...)
}

// describeTrend gives the average of the latest three nights, once there are more.
func describeTrend(c *bowling.Career) string {
	const latest = 9
	if len(c.Scores) < 2*latest {
		return ""
	}
	return fmt.Sprintf("latest %d: %d", latest, (&bowling.Career{Scores: c.Scores[len(c.Scores)-latest:]}).Average())
}

// scoreChart draws the latest games as bars, on a scale rounded to fifties.
func scoreChart(t *kit.Theme, scores []bowling.Score, size kit.Size) kit.Block {
	const axisWidth, step = 5, 50
	width, height := size.Width, size.Height
	scores = scores[max(len(scores)-(width-axisWidth), 0):]
	low, high := max(slices.Min(scores)-1, 0)/step*step, max((slices.Max(scores)+step-1)/step*step, step)
	var columns []bowling.Score
	for _, score := range scores {
		bar := slices.Repeat([]bowling.Score{score}, min((width-axisWidth)/len(scores), width/13))
		if len(bar) > 3 {
			bar[len(bar)-1] = low - 1
		}
		columns = append(columns, bar...)
	}
	lines := kit.Bars(columns, low, high, height)
	labels := map[int]string{0: formatScore(high), height - 1: formatScore(low)}
	for y, bars := range lines {
		lines[y] = t.Fg(kit.Muted).Renderf("%3s │", labels[y]) + t.Fg(kit.Accent).Render(bars)
	}
	caption := fmt.Sprintf("Latest %s, oldest first", text.Count(len(scores), "game"))
	return kit.Text(append(lines, t.Fg(kit.Muted).Render("    ╰"+kit.Rule(width-axisWidth)), t.Fg(kit.Muted).Render(text.Spaces(axisWidth)+caption))...)
}

func commonLeaves(t *kit.Theme, c *bowling.Career, width int) kit.Block {
	leaves, balls := c.Leaves()
	if balls == 0 {
		return kit.Text(t.Fg(kit.Muted).Render("No leaves yet: they come from balls entered on the pin deck."))
	}
	var decks []kit.Block
	for _, leave := range leaves[:min(len(leaves), width/leaveWidth)] {
		made := fmt.Sprintf("made %d/%d", leave.Spare.Made, leave.Spare.Of)
		decks = append(decks, kit.Stack(kit.Center,
			pinDiagram(t, leave.Leave, 1),
			kit.Text(kit.Bold.Render(text.Cut(leave.Leave.String(), 11))),
			kit.Text(fmt.Sprintf("left %d", leave.Left)),
			kit.Text(t.Fg(kit.Muted).Render(made))).Widen(leaveWidth, kit.Center))
	}
	heading := kit.Bold.Render("Commonest leaves") + t.Fg(kit.Muted).Renderf(", from %s with the pins noted", text.Count(balls, "first ball"))
	return kit.Stack(kit.Start, kit.Text(heading), kit.Row(kit.Start, 0, decks...))
}
