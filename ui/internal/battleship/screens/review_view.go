package screens

import (
	"fmt"
	"strconv"

	"arcade/battleship"
	"arcade/ui/internal/battleship/match"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	chartLabelWidth = nameWidth + 1
	maxChartWidth   = 60
	worstListHeight = 3
	caveat          = "Chance is a guide, not proof."
)

// findingsSize is the least that fits all of [review.findings], with a line above it.
var findingsSize = kit.Size{Width: len(caveat), Height: 17}

func (s *review) View(f kit.Frame) kit.Block {
	if s.analysis == nil {
		return kit.Text(f.Fg(kit.Muted).Render("Going over the shots…"))
	}
	own, target := s.boards()
	variant := s.view.Options.Variant
	if l := newLayout(f, variant, twoBoardDesigns); own.fleet != nil && l.panel.Contains(findingsSize) {
		findings := kit.Stack(kit.Start, kit.Gap(1), s.findings(f.Theme, l.panel))
		return l.compose(own, findings, target, s.describeShot(l))
	}
	l := newLayout(f, variant, oneBoardDesigns)
	findings := kit.Stack(kit.Start, kit.Gap(1), s.findings(f.Theme, l.sidebar))
	return l.composeWithSidebar(findings, target, s.describeShot(l))
}

// boards returns the shooter's own board and the board that was fired at. They show what the
// shooter knew, and the odds, just before the shot. At the end they show everything.
func (s *review) boards() (own, target *board) {
	shooter, opponent := s.side, s.side.Other()
	shots := s.view.Shots
	if verdict := s.verdict(); verdict != nil {
		shots = s.view.After(verdict.Turn)
		target = newBoard(shots, opponent, nil)
		target.caption = fmt.Sprintf("Shot %d of %d", s.shot+1, len(s.analysis.Verdicts))
		target.Latest = battleship.CellSet{}
		target.Cursor = &verdict.Shot.Cell
		target.Odds = heatMap(&verdict.Odds, target.intel.Untried())
		target.Odds.Best = verdict.Best
	} else {
		target = newBoard(shots, opponent, s.view.Fleets[opponent])
	}
	own = newBoard(shots, shooter, s.view.Fleets[shooter])

	// A board is the viewer's own if the hits on it count as damage.
	words := wordsFor(&s.view)
	own.Own = words[opponent].hitColor == kit.Bad
	target.Own = words[shooter].hitColor == kit.Bad
	own.title = words[shooter].waters
	target.title = words[opponent].waters
	return own, target
}

// describeShot returns the messages, which compare the shot with the best that was open.
func (s *review) describeShot(l layout) []string {
	words := wordsFor(&s.view)
	verdict := s.verdict()
	if verdict == nil {
		shots := text.Count(len(s.analysis.Verdicts), "shot")
		return l.sentences("The end, after "+shots+".", words[s.view.Due].wins+".")
	}
	chance, bestChance := text.Percent(verdict.Chance), text.Percent(verdict.BestChance)
	var comparison string
	switch {
	case match.IsMistake(*verdict):
		best := (l.Fg(kit.Good) + kit.Bold).Render(verdict.Best.String())
		comparison = fmt.Sprintf("Best then: %s, %s.", best, bestChance)
	case chance == bestChance:
		comparison = l.Fg(kit.Good).Render("No cell was better.")
	default:
		comparison = l.Fg(kit.Good).Render("A sound shot.") + " The best had " + bestChance + "."
	}
	shooter := words[s.side]
	cell := kit.Bold.Render(verdict.Shot.Cell.String())
	outcome := shooter.renderOutcome(l.Theme, verdict.Shot)
	shot := fmt.Sprintf("%s: %s %s, chance %s.", shooter.name, cell, outcome, chance)
	return l.sentences(shot, comparison)
}

// findings draws the analysis: the worst shots, the shots taken against par, and the chart of hits.
func (s *review) findings(t *kit.Theme, space kit.Size) kit.Block {
	heading := func(title string) kit.Block { return kit.Text((t.Fg(kit.Gold) + kit.Bold).Render(title)) }
	width := findingsSize.Width
	worstHeading := heading("Worst shots").Widen(width-len("Skill 100%"), kit.Start)

	intel := s.view.Intel(s.side)
	name := kit.Fit(wordsFor(&s.view)[s.side].name, nameWidth, kit.Start)
	taken := fmt.Sprintf("%s %9s", name, text.Count(intel.Shots(), "shot"))
	if intel.Afloat() > 0 {
		taken += t.Fg(kit.Muted).Render(", " + strconv.Itoa(intel.Afloat()) + " afloat")
	}
	par := fmt.Sprintf("%-8s %3d shots", "Par", s.analysis.Par)

	return kit.Stack(kit.Start,
		kit.Row(kit.Start, 0, worstHeading, kit.Text("Skill "+s.analysis.Skill.String())),
		s.worstList(t).Place(kit.Size{Width: width, Height: worstListHeight}, kit.Start, kit.Start),
		kit.Text(t.Fg(kit.Muted).Render(caveat), ""),
		heading("To sink this fleet"),
		kit.Text(taken, par, ""),
		heading("Hits, shot by shot"),
		s.hitsChart(t, min(space.Width-chartLabelWidth-1, maxChartWidth)))
}

// worstList draws a clickable line for each of the worst shots.
func (s *review) worstList(t *kit.Theme) kit.Block {
	var lines []kit.Block
	for _, i := range s.analysis.Worst {
		verdict := s.analysis.Verdicts[i]
		line := fmt.Sprintf("%-3s %3s, where %-3s had %3s",
			verdict.Shot.Cell, text.Percent(verdict.Chance), verdict.Best, text.Percent(verdict.BestChance))
		if i == int(s.shot) {
			line = t.Selected().Render(line)
		}
		lines = append(lines, kit.Text(line).OnClick(shotIndex(i)))
	}
	if len(lines) == 0 {
		lines = append(lines, kit.Text("No miss was a mistake."))
	}
	return kit.Stack(kit.Start, lines...)
}

// hitsChart draws each side's running total of hits as bars, on one scale, with a marker under the
// shot on the screen.
func (s *review) hitsChart(t *kit.Theme, width int) kit.Block {
	var hitsAfterShot [2][]int
	var hits [2]int
	for _, turn := range s.view.Turns {
		for _, shot := range turn.Shots {
			if shot.Outcome != battleship.Miss {
				hits[turn.Side]++
			}
			hitsAfterShot[turn.Side] = append(hitsAfterShot[turn.Side], hits[turn.Side])
		}
	}
	maxShots := max(len(hitsAfterShot[0]), len(hitsAfterShot[1]), 1)
	lastShotIn := func(column int) int { return ((column+1)*maxShots - 1) / width }

	var rows []kit.Block
	for i, shooter := range wordsFor(&s.view) {
		side := battleship.Side(i)
		if s.view.Daily != "" && side != s.side {
			continue // Nobody fires back in the daily sea.
		}
		var columns []int
		for x := 0; x < width && lastShotIn(x) < len(hitsAfterShot[side]); x++ {
			columns = append(columns, hitsAfterShot[side][lastShotIn(x)])
		}
		hitsToWin := s.view.Fleets[side.Other()].Cells().Len()
		bars := kit.Bars(columns, 0, hitsToWin, 2)
		ink := t.Fg(shooter.hitColor)
		label := kit.Text("", shooter.name).Widen(chartLabelWidth, kit.Start)
		rows = append(rows, kit.Row(kit.Start, 0, label, kit.Text(ink.Render(bars[0]), ink.Render(bars[1]))))
	}
	markerColumn := min(int(s.shot)*width/maxShots, width-1)
	marker := text.Spaces(chartLabelWidth+markerColumn) + t.Fg(kit.Accent).Render("▲")
	rows = append(rows, kit.Text(marker))
	return kit.Stack(kit.Start, rows...)
}
