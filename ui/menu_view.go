package ui

import (
	"fmt"

	"arcade/ui/internal/art"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
)

const (
	menuWidth      = 70
	menuNameWidth  = 11
	mostSavesShown = 9
)

func (m *menu) View(f kit.Frame) kit.Block {
	banner := art.Lettering{Text: "ARCADE", Colors: kit.Sunset}.Within(f.Theme, f.Width*3/4, max(f.Height*2/5, 10))
	var items []kit.Block
	for i, item := range m.items {
		items = append(items, m.line(f.Theme, len(m.saves.Games)+i, item.Name, item.About))
	}
	top, bottom := banner.Block(f.Theme).Pad(0, 1), kit.Stack(kit.Center, append(items, m.news(f))...)
	return kit.Stack(kit.Center, top, m.continueList(f.Theme, f.Height-top.Size().Height-bottom.Size().Height), bottom)
}

func (m *menu) line(t *kit.Theme, row int, name, about string) kit.Block {
	pointer, ink, aboutInk := "  ", kit.Bold, t.Fg(kit.Muted)
	if row == m.cursor {
		pointer, ink, aboutInk = "▸ ", t.Selected(), ""
	}
	line := t.Fg(kit.Accent).Render(pointer) + ink.Render(" "+kit.Fit(name, menuNameWidth, kit.Start)) + "  " + aboutInk.Render(about)
	return kit.Line(line, menuWidth, kit.Start).OnClick(kit.RowClick(row))
}

func (m *menu) continueList(t *kit.Theme, height int) kit.Block {
	saves := m.saves.Games
	if len(saves) == 0 {
		return kit.Block{}
	}
	if m.cursor < len(saves) {
		m.savesShown.Cursor = m.cursor
	}
	first, end := m.savesShown.Window(len(saves), min(height-2, mostSavesShown))
	heading := "   " + (t.Fg(kit.Gold) + kit.Bold).Render("Continue")
	if end-first < len(saves) {
		heading += t.Fg(kit.Muted).Renderf("  %d-%d of %d", first+1, end, len(saves))
	}
	parts := []kit.Block{kit.Line(heading, menuWidth, kit.Start)}
	for i := first; i < end; i++ {
		summary, when := saves[i].Summary, tellWhen(dates.When{At: saves[i].Saved}, m.arcade.host.Zone)
		about := fmt.Sprintf("%s  %s  %12s", kit.Fit(summary.Who(), 24, kit.Start), kit.Fit(summary.Progress(), 13, kit.Start), when)
		parts = append(parts, m.line(t, i, m.arcade.roomFor(saves[i].Kind).Info().Name, about))
	}
	return kit.Stack(kit.Start, append(parts, kit.Gap(1))...)
}

func (m *menu) news(f kit.Frame) kit.Block {
	notice, problems := m.notice, m.saves.Problems
	if notice.Text == "" && m.arcade.house != nil && m.arcade.host.Key == "" {
		notice = kit.Notice{Text: "You are a visitor, so nothing is kept. Connect with an SSH key to keep games.", Color: kit.Gold}
	}
	if save, _ := m.selectedSave(); m.discarding {
		notice = m.arcade.askToDelete("Discard", save)
	}
	if err := m.arcade.settings.Problem(); err != nil {
		problems = append([]error{err}, problems...)
	}
	return noticeLines(f, notice, problems)
}
