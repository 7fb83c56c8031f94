package leaguescreens

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	gridNameWidth = 20
	gridCellWidth = 7
	// pointsWidth holds the sum of a team's points.
	pointsWidth = len("= 3.5")
	// gridOtherCells counts the average, the handicap and the series.
	gridOtherCells = 3
)

// gridView draws the lines of a grid.
type gridView struct {
	*gridScreen
	theme *kit.Theme
	// The games from first up to end are in view.
	first, end int
	// spaced puts empty rows around the teams.
	spaced bool

	rows []kit.Block
	// cursorRow is the index of the row that has the cursor.
	cursorRow int
}

func (s *gridScreen) View(f kit.Frame) kit.Block {
	const borders, linesBelow, margins = 2, 2, 4
	shownGames := min(s.grid.Games(), (f.Width-margins-gridNameWidth-pointsWidth)/gridCellWidth-gridOtherCells)
	first := max(s.cursor.column+1-shownGames, 0)
	room := f.Height - borders - linesBelow
	view := gridView{gridScreen: s, theme: f.Theme, first: first, end: first + shownGames, spaced: true}
	view.addTeams()
	if len(view.rows) >= room {
		view.spaced = false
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
	button := t.Button("Save", s.isOnSave()).OnClick(gridCursor{line: len(s.grid.Lines)})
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
		words = "This score counts for the team alone. For a bowler who came late, type their totals."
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
		return "An entering average. Once a bowler has been in a match, the Bowlers tab changes it."
	default:
		return "A newcomer's games set their own handicap, unless they have an entering average."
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
		if g.spaced {
			g.rows = append(g.rows, kit.Gap(1))
		}
		g.addHeading(cmp.Or(g.grid.Teams[i], "Team "+string(team)))
		for _, line := range lines {
			g.addBowler(line)
		}
		g.addTotals(i)
	}
	if g.spaced {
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

	scores := standings.FormatLine(line.Name, g.gamesOf(index))
	for n := g.first; n < g.end; n++ {
		state := line.Games[n].State
		ink := kit.If(state == seasons.Bowled || state == seasons.OnSheet, "", muted)
		add(n, ink, kit.If(state == seasons.Untyped, "·", scores[n]))
	}
	cells = append(cells, gridCell(muted, strings.Trim(scores[len(line.Games)], "-")))
	g.rows = append(g.rows, kit.Row(kit.Start, 0, cells...))
}

// gamesOf returns what a line has in each game. A blind is shown even before anybody has bowled its game.
func (g *gridView) gamesOf(index int) []league.Game {
	line := g.grid.Lines[index]
	games := make([]league.Game, len(line.Games))
	for n := range games {
		player := g.typed.Figures(g.match, line.Player(n)).Apply(line.Player(n))
		games[n] = league.Game{Score: player.Blind, Played: player.Absent(), Absent: player.Absent()}
		if seat, counts := g.grid.Seat(index, n); counts && !player.Absent() {
			result := g.outcome.Games[n].Results[seat]
			games[n] = league.Game{Score: result.Scratch, Played: true, Retired: result.Retired}
		}
	}
	return games
}

// addTotals adds the rows that sum up one side of the match. The points wait until the grid is complete.
func (g *gridView) addTotals(i int) {
	addRow := func(ink kit.Ink, total standings.Total, sum string) {
		label := g.theme.Fg(kit.Muted).Render(total.Label + " ")
		cells := []kit.Block{kit.Line(label, gridNameWidth+2*gridCellWidth, kit.End)}
		for _, figure := range append(total.Figures[g.first:g.end:g.end], total.Figures[g.grid.Games()]) {
			cells = append(cells, gridCell(ink, figure))
		}
		cells = append(cells, kit.Line(ink.Render(sum), pointsWidth, kit.Start))
		g.rows = append(g.rows, kit.Row(kit.Start, 0, cells...))
	}
	side := g.outcome.Sides[i]
	for row, total := range standings.TotalsOf(side) {
		addRow(kit.If(row > 0, kit.Bold, ""), total, "")
	}
	points := standings.Total{Label: "Points", Figures: make([]string, g.grid.Games()+1)}
	sum := ""
	if g.grid.Check() == nil {
		sum = "= " + side.Won.String()
		for n, c := range append(slices.Clip(side.Games), side.Series) {
			points.Figures[n] = kit.If(c.Bowled && g.grid.Ruling == league.Ruling{}, c.Won.String(), "")
		}
	}
	addRow(g.theme.Fg(kit.Good), points, sum)
}
