package screens

import (
	"fmt"

	"arcade/battleship"
	"arcade/ui/internal/kit"
)

const (
	findingsWidth  = 23
	chartLabel     = 9
	twoLargeReview = 120
	caveat         = "Hit chance is a guide, not proof of best play."
)

func (s *review) View(f kit.Frame) kit.Block {
	if s.analysis == nil {
		return kit.Text(f.Fg(kit.Muted).Render("Going over the shots…"))
	}
	verdict, names := s.analysis.Verdicts[s.shot], namesIn(&s.battle)
	then := s.battle.After(verdict.Turn + 1)
	if int(s.shot) == len(s.analysis.Verdicts)-1 {
		then = s.battle.Shots // The last word may have been the other side's.
	}
	own := newBoard(names, then, s.side, s.battle.Fleets[s.side], f.Roomy() && f.Width >= twoLargeReview)
	target := newBoard(names, then, s.side.Other(), s.battle.Fleets[s.side.Other()], f.Roomy())
	target.brackets = [battleship.CellCount]*brackets{}
	target.brackets[verdict.Best] = cursorBrackets
	if kit.Percent(verdict.BestChance) == kit.Percent(verdict.Chance) {
		target.brackets[verdict.Best] = nil
	}
	target.brackets[verdict.Shot.Cell] = latestBrackets

	boards := kit.Row(kit.Start, 1, own.grid.view(f.Theme), target.grid.view(f.Theme), s.findings(f.Theme))
	width := boards.Size().Width
	return kit.Stack(kit.Start, boards,
		s.tellShot(f.Theme, verdict).Widen(width, kit.Start),
		kit.Gap(1),
		s.chart(f.Theme, width-chartLabel),
		kit.Text(f.Fg(kit.Muted).Render(caveat)))
}

func (s *review) findings(t *kit.Theme) kit.Block {
	heading := func(text string) kit.Block { return kit.Text("", (t.Fg(kit.Gold) + kit.Bold).Render(text)) }
	parts := []kit.Block{heading("Worst shots")}
	for _, i := range s.analysis.Worst {
		v := s.analysis.Verdicts[i]
		line := fmt.Sprintf("%-3s %3s, %-3s had %s", v.Shot.Cell, kit.Percent(v.Chance), v.Best, kit.Percent(v.BestChance))
		if i == int(s.shot) {
			line = t.Selected().Render(line)
		}
		parts = append(parts, kit.Text(line).OnClick(shotIndex(i)))
	}
	if len(s.analysis.Worst) == 0 {
		parts = append(parts, kit.Text("Each was the best."))
	}
	intel, name := s.battle.Intel(s.side), namesIn(&s.battle)[s.side].name
	own := kit.Text(fmt.Sprintf("%-9s %d shots", name, intel.Shots()))
	if intel.Afloat() > 0 {
		own = kit.Stack(kit.Start, own, kit.Text(t.Fg(kit.Muted).Renderf("%-9s %s left", "", kit.Count(intel.Afloat(), "ship"))))
	}
	parts = append(parts, heading("On the same fleet"), kit.Text(fmt.Sprintf("%-9s %d shots", "Admiral", s.analysis.AdmiralShots)), own)
	return kit.Stack(kit.Start, parts...).Pad(1, 0).Widen(findingsWidth+1, kit.Start)
}

// chart shows each side's hits piling up shot by shot, on one scale.
func (s *review) chart(t *kit.Theme, width int) kit.Block {
	names := namesIn(&s.battle)
	var hits [2][]int
	for _, turn := range s.battle.Turns {
		for _, shot := range turn.Shots {
			sofar := 0
			if n := len(hits[turn.Side]); n > 0 {
				sofar = hits[turn.Side][n-1]
			}
			if shot.Outcome != battleship.Miss {
				sofar++
			}
			hits[turn.Side] = append(hits[turn.Side], sofar)
		}
	}
	longest := max(len(hits[0]), len(hits[1]))
	shotAt := func(column int) int { return ((column+1)*longest - 1) / width }

	var rows []kit.Block
	for side, color := range []kit.Color{kit.Accent, kit.Bad} {
		var columns []int
		for x := 0; x < width && shotAt(x) < len(hits[side]); x++ {
			columns = append(columns, hits[side][shotAt(x)])
		}
		bars := kit.Bars(columns, 0, s.battle.Fleets[side].Cells().Len(), 2)
		label := kit.Text(names[side].name, t.Fg(kit.Muted).Render("hits")).Widen(chartLabel, kit.Start)
		rows = append(rows, kit.Row(kit.Start, 0, label, kit.Text(t.Fg(color).Render(bars[0]), t.Fg(color).Render(bars[1]))))
	}
	marker := kit.Spaces(chartLabel+int(s.shot)*width/longest) + t.Fg(kit.Gold).Render("▲")
	return kit.Stack(kit.Start, append(rows, kit.Text(marker))...)
}
