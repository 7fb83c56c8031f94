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
	caveat          = "Hit chance is a guide, not proof."
)

// preferredFindingsSize is the room that they take with the chart.
var preferredFindingsSize = kit.Size{Width: len(caveat), Height: 16}

func (s *review) View(f kit.Frame) kit.Block {
	if s.analysis == nil {
		return kit.Text(f.Fg(kit.Muted).Render("Going over the shots…"))
	}
	l, names := newLayout(f, s.view.Options.Variant), wordsFor(&s.view)
	own, target := s.boards()
	side := kit.Stack(kit.Start, l.heading("Review", names[s.side.Other()].waters), kit.Gap(1), s.findings(f.Theme, l.sidebar))
	if own.fleet != nil && (l.sidebar.Height > smallestScale.Size(f.Theme, own.Variant).Height+preferredFindingsSize.Height || l.sidebar.Width > 2*minSidebarWidth) {
		findings := func(room kit.Size) kit.Block { return s.findings(f.Theme, room) }
		side = kit.Stack(kit.Start, l.heading(names[s.side].waters, names[s.side.Other()].waters), l.sidebarWithBoard(own, preferredFindingsSize, findings))
	}
	return l.compose(f, side, names[s.side.Other()].waters, target, kit.Text(s.describeShot(f.Theme)))
}

// boards shows what the shooter knew, and the odds, as a shot was fired. At the end it
// shows everything.
func (s *review) boards() (own, target *board) {
	verdict, isShot := s.verdict()
	if !isShot {
		own, target = newBoard(s.view.Shots, s.side, s.view.Fleets[s.side]), newBoard(s.view.Shots, s.side.Other(), s.view.Fleets[s.side.Other()])
	} else {
		before := s.view.After(verdict.Turn)
		own, target = newBoard(before, s.side, s.view.Fleets[s.side]), newBoard(before, s.side.Other(), nil)
		target.Latest, target.Cursor = battleship.CellSet{}, &verdict.Shot.Cell
		if target.Odds = s.coach.odds(s.intel().Untried()); target.Odds != nil {
			target.Odds.Best = verdict.Best
		}
	}
	names := wordsFor(&s.view)
	own.Own, target.Own = names[s.side.Other()].hitColor == kit.Bad, names[s.side].hitColor == kit.Bad
	return own, target
}

func (s *review) describeShot(t *kit.Theme) string {
	v, isShot := s.verdict()
	names := wordsFor(&s.view)
	shooter := names[s.side]
	if !isShot {
		return fmt.Sprintf("The end, after %s. %s.", text.Count(len(s.analysis.Verdicts), "shot"), names[s.view.Due].wins)
	}
	better := t.Fg(kit.Good).Render("No cell was better.")
	if text.Percent(v.BestChance) != text.Percent(v.Chance) {
		better = fmt.Sprintf("Best then: %s, %s.", (t.Fg(kit.Good) + kit.Bold).Render(v.Best.String()), text.Percent(v.BestChance))
	}
	return fmt.Sprintf("%s, shot %d of %d: %s %s. Hit chance %s. %s", shooter.name, s.shot+1, len(s.analysis.Verdicts),
		kit.Bold.Render(v.Shot.Cell.String()), shooter.ink(t, v.Shot).Render(v.Shot.Outcome.String()), text.Percent(v.Chance), better)
}

func (s *review) findings(t *kit.Theme, room kit.Size) kit.Block {
	heading := func(content string) kit.Block { return kit.Text((t.Fg(kit.Gold) + kit.Bold).Render(content)) }
	var worst []kit.Block
	for _, i := range s.analysis.Worst {
		v := s.analysis.Verdicts[i]
		line := fmt.Sprintf("%-3s %3s, where %-3s had %3s", v.Shot.Cell, text.Percent(v.Chance), v.Best, text.Percent(v.BestChance))
		if i == int(s.shot) {
			line = t.Selected().Render(line)
		}
		worst = append(worst, kit.Text(line).OnClick(shotIndex(i)))
	}
	if len(worst) == 0 {
		worst = append(worst, kit.Text("No miss had a better cell."))
	}
	intel := s.view.Intel(s.side)
	took := fmt.Sprintf("%s %9s", kit.Fit(wordsFor(&s.view)[s.side].name, nameWidth, kit.Start), text.Count(intel.Shots(), "shot"))
	if intel.Afloat() > 0 {
		took += t.Fg(kit.Muted).Render(", " + text.Count(intel.Afloat(), "ship") + " left")
	}
	return kit.Stack(kit.Start,
		kit.Row(kit.Start, 0, heading("Worst shots").Widen(preferredFindingsSize.Width-len("Skill 100%"), kit.Start), kit.Text("Skill "+s.analysis.Skill.String())),
		kit.Stack(kit.Start, worst...).Place(kit.Size{Width: preferredFindingsSize.Width, Height: 3}, kit.Start, kit.Start),
		kit.Text(t.Fg(kit.Muted).Render(caveat), ""),
		heading("To sink this fleet"), kit.Text(took, fmt.Sprintf("%-8s %3d shots", "Par", s.analysis.Par), ""),
		heading("Hits, shot by shot"), s.hitsChart(t, min(room.Width-chartLabelWidth, maxChartWidth)))
}

// hitsChart shows each side's hits piling up, on one scale.
func (s *review) hitsChart(t *kit.Theme, width int) kit.Block {
	names := wordsFor(&s.view)
	var hits [2][]int
	var total [2]int
	for _, turn := range s.view.Turns {
		for _, shot := range turn.Shots {
			if shot.Outcome != battleship.Miss {
				total[turn.Side]++
			}
			hits[turn.Side] = append(hits[turn.Side], total[turn.Side])
		}
	}
	longest := max(len(hits[0]), len(hits[1]), 1)
	shotAt := func(column int) int { return ((column+1)*longest - 1) / width }

	var rows []kit.Block
	for side, who := range names {
		if s.view.Daily != "" && side != int(s.side) {
			continue
		}
		var columns []int
		for x := 0; x < width && shotAt(x) < len(hits[side]); x++ {
			columns = append(columns, hits[side][shotAt(x)])
		}
		bars := kit.Bars(columns, 0, s.view.Fleets[1-side].Cells().Len(), 2)
		label := kit.Text("", text.Cut(who.short, chartLabelWidth-1)).Widen(chartLabelWidth, kit.Start)
		rows = append(rows, kit.Row(kit.Start, 0, label, kit.Text(t.Fg(who.hitColor).Render(bars[0]), t.Fg(who.hitColor).Render(bars[1]))))
	}
	marker := text.Spaces(chartLabelWidth+min(int(s.shot)*width/longest, width-1)) + t.Fg(kit.Accent).Render("▲")
	return kit.Stack(kit.Start, append(rows, kit.Text(marker))...)
}
