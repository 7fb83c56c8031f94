package leaguescreens

import (
	"cmp"
	"fmt"
	"strconv"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	gridNameWidth = 22
	gridCellWidth = 7
	// gridOtherCells counts the average, the handicap and the series.
	gridOtherCells = 3
)

// gridView draws the lines of a grid.
type gridView struct {
	*gridScreen
	theme *kit.Theme
	// The games from first up to end are in view.
	first, end int
	// roomy adds the rows that a small window does without.
	roomy bool

	rows []kit.Block
	// cursorRow is the index of the row that has the cursor.
	cursorRow int
}

func (s *gridScreen) View(f kit.Frame) kit.Block {
	const borders, linesBelow, margins = 2, 2, 4
	shownGames := min(s.grid.Games(), (f.Width-margins-gridNameWidth)/gridCellWidth-gridOtherCells)
	first := max(s.cursor.column+1-shownGames, 0)
	room := f.Height - borders - linesBelow
	view := gridView{gridScreen: s, theme: f.Theme, first: first, end: first + shownGames, roomy: true}
	view.addTeams()
	if len(view.rows) >= room {
		view.roomy = false
		view.addTeams()
	}
	// The rows above and below the cursor's are kept in view, since they may be a heading and a total.
	s.scroll.Cursor = min(view.cursorRow+2, len(view.rows)-1)
	s.scroll.Window(len(view.rows), room)
	s.scroll.Cursor = view.cursorRow - 1
	top, bottom := s.scroll.Window(len(view.rows), room)

	heading := fmt.Sprintf("Week %d · %s", s.outcome.Week, dates.Brief(s.grid.Date))
	panel := f.Panel(kit.Border, heading, kit.Stack(kit.Start, view.rows[top:bottom]...).Pad(1, 0))
	hintHeight := min(f.Height-panel.Size().Height-1, 2)
	hint := f.Wrapped(s.hint(), kit.HintWidth, hintHeight)
	return kit.Stack(kit.Center, panel, s.saveLine(f.Theme, panel.Size().Width), hint)
}

// saveLine draws the match's result so far, and the Save button.
func (s *gridScreen) saveLine(t *kit.Theme, width int) kit.Block {
	ink := kit.If(s.isOnSave(), t.Selected(), t.Fg(kit.Accent))
	button := kit.Text(ink.Render("[ Save ]")).OnClick(gridCursor{line: len(s.grid.Lines)})
	result := ""
	if s.grid.Check() == nil {
		result = t.Heading().Render(standings.DescribePoints(s.outcome))
	}
	words := kit.Line("  "+result, width-button.Size().Width-3, kit.Start)
	return kit.Row(kit.Start, 1, words, button).Widen(width, kit.Start)
}

func (s *gridScreen) hint() kit.Notice {
	words := ""
	switch {
	case s.notice.Text != "":
		return s.notice
	case s.isOnSave() && (s.changed || s.grid.IsNew()):
		words = "Press Enter to save the match."
	case s.isOnSave():
		words = "Nothing has been changed."
	case s.cursor.column == averageColumn:
		words = describeAverageSource(s.figuresOf(s.grid.Lines[s.cursor.line]).Source)
	case s.cursor.column == handicapColumn:
		words = "A handicap that you type is marked *, and Backspace leaves it to the league."
	case s.cell().State == seasons.OnSheet:
		words = "This game has its balls. Press Enter to see or correct them."
	case s.cell().State == seasons.Absent:
		words = "This score counts for the team alone. Type a total if the game was bowled."
	default:
		words = "Type each game's total, without handicap."
	}
	return kit.Notice{Text: words, Color: kit.Muted}
}

func describeAverageSource(source league.AverageSource) string {
	switch source {
	case league.EarlierGames:
		return "The average of this league's games before the date of the match."
	case league.EnteringAverage:
		return "An entering average. Type another to change it."
	default:
		return "A newcomer's games set their own handicap. Or type an entering average."
	}
}

func (g *gridView) addTeams() {
	g.rows = nil
	for i, team := range league.Sides() {
		var lines []int
		for n, line := range g.grid.Lines {
			if line.Team == team {
				lines = append(lines, n)
			}
		}
		if lines == nil {
			continue
		}
		if g.roomy || (g.rows != nil && len(g.grid.Lines) <= bowling.MaxPlayers) {
			g.rows = append(g.rows, kit.Gap(1))
		}
		g.addHeading(cmp.Or(g.grid.Teams[i], "Team "+string(team)))
		for _, line := range lines {
			g.addBowler(line)
		}
		g.addTotals(i)
	}
	if g.roomy {
		g.rows = append(g.rows, kit.Gap(1))
	}
	if g.isOnSave() {
		g.cursorRow = len(g.rows) - 1
	}
}

// gridCell draws a figure at the right of a cell.
func gridCell(ink kit.Ink, figure string) kit.Block {
	return kit.Text(" " + ink.Render(kit.Fit(figure, gridCellWidth-2, kit.End)+" "))
}

func (g *gridView) addHeading(team string) {
	muted := g.theme.Fg(kit.Muted)
	name := g.theme.Heading().Render(text.Name(team, gridNameWidth))
	cells := []kit.Block{kit.Line(name, gridNameWidth, kit.Start), gridCell(muted, "Avg"), gridCell(muted, "Hcp")}
	for n := g.first; n < g.end; n++ {
		cells = append(cells, gridCell(muted, strconv.Itoa(n+1)))
	}
	g.rows = append(g.rows, kit.Row(kit.Start, 0, append(cells, gridCell(muted, "Total"))...))
}

func (g *gridView) addBowler(index int) {
	line := g.grid.Lines[index]
	muted := g.theme.Fg(kit.Muted)
	name := text.Name(line.Name, gridNameWidth)
	if line.Substitute {
		const mark = " (sub)"
		name = text.Name(line.Name, gridNameWidth-len(mark)) + muted.Render(mark)
	}
	if index == g.cursor.line {
		name = kit.Bold.Render(name)
		g.cursorRow = len(g.rows)
	}
	cells := []kit.Block{kit.Line(name, gridNameWidth, kit.Start)}
	add := func(column int, ink kit.Ink, figure string) {
		at := gridCursor{line: index, column: column}
		if at == g.cursor {
			ink = g.theme.Selected()
			figure = cmp.Or(g.digits, figure)
		}
		cells = append(cells, gridCell(ink, figure).OnClick(at))
	}

	figures := g.figuresOf(line)
	average, handicap := fmt.Sprint(figures.Average), fmt.Sprint(figures.Handicap)
	if figures.Source == league.NoAverage && !league.IsVacancy(line.Name) {
		average = "-"
	}
	if typed := line.Games[line.FirstGame()].Handicap; typed != nil {
		handicap = "*" + fmt.Sprint(*typed)
	}
	add(averageColumn, muted, average)
	add(handicapColumn, muted, handicap)

	var series bowling.Score
	for n := range line.Games {
		score, figure := g.scoreOf(index, n)
		series += score
		if n >= g.first && n < g.end {
			state := line.Games[n].State
			add(n, kit.If(state == seasons.Bowled || state == seasons.OnSheet, "", muted), figure)
		}
	}
	cells = append(cells, gridCell(muted, kit.If(series > 0, fmt.Sprint(series), "")))
	g.rows = append(g.rows, kit.Row(kit.Start, 0, cells...))
}

// scoreOf returns the scratch pins that a cell gives its team, and how the cell is written.
func (g *gridView) scoreOf(index, n int) (bowling.Score, string) {
	line := g.grid.Lines[index]
	var result bowling.Result
	if seat, counts := g.grid.Seat(index, n); counts {
		result = g.outcome.Games[n].Results[seat]
	}
	switch state := line.Games[n].State; {
	case state == seasons.Untyped:
		return 0, "·"
	case state == seasons.SatOut:
		return 0, "-"
	case state == seasons.Absent:
		player := line.Player(n)
		blind := g.typed.Figures(g.match, player).Apply(player).Blind
		return result.Scratch, kit.If(league.IsVacancy(line.Name), "v", "a") + fmt.Sprint(blind)
	case result.Retired:
		return result.Scratch, "r" + fmt.Sprint(result.Scratch)
	}
	return result.Scratch, fmt.Sprint(result.Scratch)
}

// addTotals adds the rows that sum up one side of the match.
func (g *gridView) addTotals(i int) {
	side := g.outcome.Sides[i]
	addRow := func(label string, ink kit.Ink, figureOf func(league.Contest) string) {
		labelWidth := gridNameWidth + 2*gridCellWidth
		cells := []kit.Block{kit.Line(g.theme.Fg(kit.Muted).Render(label+" "), labelWidth, kit.End)}
		add := func(contest league.Contest) {
			cells = append(cells, gridCell(ink, kit.If(contest.Bowled, figureOf(contest), "")))
		}
		for _, contest := range side.Games[g.first:g.end] {
			add(contest)
		}
		add(side.Series)
		g.rows = append(g.rows, kit.Row(kit.Start, 0, cells...))
	}
	if g.outcome.Forfeits[i] {
		g.rows = append(g.rows, kit.Text(g.theme.Fg(kit.Bad).Render("Forfeited")))
		return
	}
	if g.roomy || g.outcome.Unopposed {
		addRow("Scratch", "", func(c league.Contest) string { return fmt.Sprint(c.Scratch) })
	}
	if g.outcome.Unopposed {
		addRow("Needed", "", func(c league.Contest) string { return fmt.Sprint(c.Target) })
	} else {
		addRow("With handicap", kit.Bold, func(c league.Contest) string { return fmt.Sprint(c.Total()) })
	}
	if g.outcome.Ruling == (league.Ruling{}) {
		addRow("Points", g.theme.Fg(kit.Good), func(c league.Contest) string {
			return kit.If(c.Bowled, c.Won.String(), "-")
		})
	}
}
