package screens

import (
	"fmt"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/bowling"
	"arcade/ui/internal/kit"
)

const (
	careerWidth  = 76
	figuresWidth = 37
	leavesShown  = 6
)

// careerScreen shows one bowler's statistics.
type careerScreen struct {
	career *bowling.Career
	back   kit.Screen
}

// Career opens a bowler's statistics.
func Career(career *bowling.Career, back kit.Screen) kit.Screen { return &careerScreen{career, back} }

// Category names the games that may share an average.
func Category(c *bowling.Career) string {
	if c.Lane {
		return "lane " + c.Rules.String()
	}
	return c.Rules.String()
}

func (s *careerScreen) Init() tea.Cmd { return nil }

func (s *careerScreen) Info() kit.Info {
	return kit.Info{Title: "Records", Status: "Statistics", Keys: []key.Binding{kit.Back, kit.Quit}, Help: assets.StatsHelp}
}

func (s *careerScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return s.back, nil
	}
	return s, nil
}

func (s *careerScreen) View(f kit.Frame) kit.Block { return CareerPage(f.Theme, s.career) }

// CareerPage draws a bowler's statistics in 76×22 at most.
func CareerPage(t *kit.Theme, c *bowling.Career) kit.Block {
	heading := (t.Fg(kit.Gold) + kit.Bold).Render(kit.Name(c.Name, 40)) +
		t.Fg(kit.Muted).Renderf(" · %s · %s", Category(c), kit.Count(len(c.Scores), "game"))
	return kit.Stack(kit.Start,
		kit.Text(heading, ""),
		kit.Row(kit.Start, 0, careerFigures(t, c).Widen(figuresWidth, kit.Start), scoreChart(t, c.Scores, careerWidth-figuresWidth)),
		kit.Gap(1),
		commonLeaves(t, c))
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
			add(label, kit.Percent(r.Share()), fmt.Sprintf("%d of %d", r.Made, r.Of))
		}
	}
	series := "-"
	if c.HighSeries > 0 {
		series = points(c.HighSeries)
	}
	add("Average", points(c.Average()), "")
	add("High game", points(c.HighGame()), "")
	add("High series", series, "")
	add("First ball", fmt.Sprintf("%.2f", c.FirstBall()), kit.Count(c.Strikes.Of, "ball"))
	rate("Strikes", c.Strikes)
	rate("Spares", c.Spares)
	rate("Opens", c.Opens)
	rate("Clean games", c.Clean)
	rate("Single pins", c.SinglePins)
	rate("Splits made", c.Splits)
	return kit.Text(lines...)
}

// scoreChart draws the latest games as bars, on a scale rounded to fifties.
func scoreChart(t *kit.Theme, scores []bowling.Score, width int) kit.Block {
	const height, axisWidth, step = 8, 5, 50
	scores = scores[max(len(scores)-(width-axisWidth), 0):]
	low, high := max(slices.Min(scores)-1, 0)/step*step, max((slices.Max(scores)+step-1)/step*step, step)
	var columns []bowling.Score
	for _, score := range scores {
		columns = append(columns, slices.Repeat([]bowling.Score{score}, min((width-axisWidth)/len(scores), 3))...)
	}
	lines := kit.Bars(columns, low, high, height)
	labels := [height]string{0: points(high), height - 1: points(low)}
	for y, bars := range lines {
		lines[y] = t.Fg(kit.Muted).Renderf("%3s │", labels[y]) + t.Fg(kit.Accent).Render(bars)
	}
	caption := fmt.Sprintf("Latest %s, oldest first", kit.Count(len(scores), "game"))
	return kit.Text(append(lines, t.Fg(kit.Muted).Render("    ╰"+kit.Rule(width-axisWidth)), t.Fg(kit.Muted).Render(kit.Spaces(axisWidth)+caption))...)
}

func commonLeaves(t *kit.Theme, c *bowling.Career) kit.Block {
	leaves, balls := c.Leaves()
	if balls == 0 {
		return kit.Text(t.Fg(kit.Muted).Render("No leaves yet: they come from balls entered on the pin deck."))
	}
	var decks []kit.Block
	for _, leave := range leaves[:min(len(leaves), leavesShown)] {
		made := fmt.Sprintf("made %d/%d", leave.Spare.Made, leave.Spare.Of)
		decks = append(decks, kit.Stack(kit.Center,
			pinDiagram(t, leave.Leave, 1),
			kit.Text(kit.Bold.Render(kit.Cut(leave.Leave.String(), 11))),
			kit.Text(fmt.Sprintf("left %d", leave.Left)),
			kit.Text(t.Fg(kit.Muted).Render(made))).Widen(careerWidth/leavesShown, kit.Center))
	}
	heading := kit.Bold.Render("Commonest leaves") + t.Fg(kit.Muted).Renderf(", from %s with the pins noted", kit.Count(balls, "first ball"))
	return kit.Stack(kit.Start, kit.Text(heading), kit.Row(kit.Start, 0, decks...))
}
