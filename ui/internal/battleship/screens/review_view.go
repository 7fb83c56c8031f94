package screens

import (
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

const (
	chartLabelWidth = 6
	maxChartWidth   = 60
	worstListHeight = 3
	caveat          = "Hit chance is a guide, not proof."
)

// preferredFindingsSize fits all of [review.findings], including the chart.
var preferredFindingsSize = kit.Size{Width: len(caveat), Height: 16}

func (s *review) View(f kit.Frame) kit.Block {
	if s.analysis == nil {
		return kit.Text(f.Fg(kit.Muted).Render("Going over the shots…"))
	}
	l := newLayout(f, s.view.Options.Variant)
	words := wordsFor(&s.view)
	targetTitle := words[s.side.Other()].waters
	own, target := s.boards()
	findings := func(space kit.Size) kit.Block { return s.findings(f.Theme, space) }

	// The sidebar shows the shooter's own board only if that fits above the findings or beside them.
	fitsAbove := l.sidebar.Height > smallestScale.Size(f.Theme, own.Variant).Height+preferredFindingsSize.Height
	fitsBeside := l.sidebar.Width > 2*minSidebarWidth
	var sidebar kit.Block
	if own.fleet != nil && (fitsAbove || fitsBeside) {
		sidebar = kit.Stack(kit.Start,
			l.heading(words[s.side].waters, targetTitle),
			l.sidebarWithBoard(own, preferredFindingsSize, findings))
	} else {
		sidebar = kit.Stack(kit.Start, l.heading("Review", targetTitle), kit.Gap(1), findings(l.sidebar))
	}
	return l.compose(f, sidebar, targetTitle, target, kit.Text(s.describeShot(f.Theme)))
}

// boards returns the shooter's own board and the board that was fired at. They show what the
// shooter knew, and the odds, just before the shot. At the end they show everything.
func (s *review) boards() (own, target *board) {
	shooter, opponent := s.side, s.side.Other()
	if verdict, isShot := s.verdict(); isShot {
		before := s.view.After(verdict.Turn)
		own = newBoard(before, shooter, s.view.Fleets[shooter])
		target = newBoard(before, opponent, nil)
		target.Latest = battleship.CellSet{}
		target.Cursor = &verdict.Shot.Cell
		target.Odds = s.coach.odds(s.intel().Untried())
		if target.Odds != nil {
			target.Odds.Best = verdict.Best
		}
	} else {
		own = newBoard(s.view.Shots, shooter, s.view.Fleets[shooter])
		target = newBoard(s.view.Shots, opponent, s.view.Fleets[opponent])
	}
	// A board is the viewer's own if the hits on it count as damage.
	words := wordsFor(&s.view)
	own.Own = words[opponent].hitColor == kit.Bad
	target.Own = words[shooter].hitColor == kit.Bad
	return own, target
}

// describeShot returns the line under the boards, which compares the shot with the best that was open.
func (s *review) describeShot(t *kit.Theme) string {
	words := wordsFor(&s.view)
	shots := len(s.analysis.Verdicts)
	verdict, isShot := s.verdict()
	if !isShot {
		return fmt.Sprintf("The end, after %s. %s.", text.Count(shots, "shot"), words[s.view.Due].wins)
	}
	chance, bestChance := text.Percent(verdict.Chance), text.Percent(verdict.BestChance)
	comparison := t.Fg(kit.Good).Render("No cell was better.")
	if bestChance != chance {
		best := (t.Fg(kit.Good) + kit.Bold).Render(verdict.Best.String())
		comparison = fmt.Sprintf("Best then: %s, %s.", best, bestChance)
	}
	shooter := words[s.side]
	cell := kit.Bold.Render(verdict.Shot.Cell.String())
	outcome := shooter.renderOutcome(t, verdict.Shot)
	return fmt.Sprintf("%s, shot %d of %d: %s %s. Hit chance %s. %s",
		shooter.name, s.shot+1, shots, cell, outcome, chance, comparison)
}

// findings draws the analysis: the worst shots, the shots taken against par, and the chart of hits.
func (s *review) findings(t *kit.Theme, space kit.Size) kit.Block {
	heading := func(title string) kit.Block { return kit.Text((t.Fg(kit.Gold) + kit.Bold).Render(title)) }
	width := preferredFindingsSize.Width
	worstHeading := heading("Worst shots").Widen(width-len("Skill 100%"), kit.Start)

	intel := s.view.Intel(s.side)
	name := kit.Fit(wordsFor(&s.view)[s.side].name, nameWidth, kit.Start)
	taken := fmt.Sprintf("%s %9s", name, text.Count(intel.Shots(), "shot"))
	if intel.Afloat() > 0 {
		taken += t.Fg(kit.Muted).Render(", " + text.Count(intel.Afloat(), "ship") + " left")
	}
	par := fmt.Sprintf("%-8s %3d shots", "Par", s.analysis.Par)

	return kit.Stack(kit.Start,
		kit.Row(kit.Start, 0, worstHeading, kit.Text("Skill "+s.analysis.Skill.String())),
		s.worstList(t).Place(kit.Size{Width: width, Height: worstListHeight}, kit.Start, kit.Start),
		kit.Text(t.Fg(kit.Muted).Render(caveat), ""),
		heading("To sink this fleet"),
		kit.Text(taken, par, ""),
		heading("Hits, shot by shot"),
		s.hitsChart(t, min(space.Width-chartLabelWidth, maxChartWidth)))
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
		lines = append(lines, kit.Text("No miss had a better cell."))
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
		label := kit.Text("", text.Cut(shooter.short, chartLabelWidth-1)).Widen(chartLabelWidth, kit.Start)
		rows = append(rows, kit.Row(kit.Start, 0, label, kit.Text(ink.Render(bars[0]), ink.Render(bars[1]))))
	}
	markerColumn := min(int(s.shot)*width/maxShots, width-1)
	marker := text.Spaces(chartLabelWidth+markerColumn) + t.Fg(kit.Accent).Render("▲")
	rows = append(rows, kit.Text(marker))
	return kit.Stack(kit.Start, rows...)
}
