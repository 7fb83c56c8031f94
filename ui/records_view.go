package ui

import (
	"fmt"

	"arcade/ui/internal/kit"
)

const (
	// mostRecordsWidth is as far as the eye can follow a row.
	mostRecordsWidth = 170
	// recordsChrome is the lines round the rows: tabs, borders, header, note and news.
	recordsChrome = 7
)

func (s *records) View(f kit.Frame) kit.Block {
	if s.tabs == nil {
		return kit.Text(f.Fg(kit.Muted).Render("Reading the records…"))
	}
	tab, width, height := s.tabs[s.tab], min(f.Width-4, mostRecordsWidth), f.Height-recordsChrome
	table, note := kit.Text(f.Fg(kit.Muted).Render(tab.Empty)), ""
	if s.hasRows() {
		columns := kit.Spread(tab.Columns, width)
		table = s.lists[s.tab].View(f.Theme, columns, tab.Rows, func(row int) []string { return tab.Row(row, columns) }, height)
		place := fmt.Sprintf("%d of %d", s.lists[s.tab].Cursor+1, tab.Rows)
		note = kit.Fit(tab.Note, width-len(place), kit.Start) + place
	}
	notice := s.notice
	if s.deleting {
		notice = kit.Notice{Text: "Delete this game for good? Press Y if so.", Color: kit.Gold}
	}
	return kit.Stack(kit.Center,
		s.tabBar(f.Theme).Widen(width, kit.Start),
		f.Panel(kit.Border, "", table.Place(kit.Size{Width: width, Height: height + 1}, kit.Center, kit.Center)),
		kit.Text(f.Fg(kit.Muted).Render(note)),
		noticeLines(f, notice, s.history.Problems))
}

func (s *records) tabBar(t *kit.Theme) kit.Block {
	var tabs []kit.Block
	for i, tab := range s.tabs {
		label := t.Fg(kit.Muted).Render("  " + tab.Title + "  ")
		if i == s.tab {
			label = t.Selected().Render("[ " + tab.Title + " ]")
		}
		tabs = append(tabs, kit.Text(label).OnClick(tabClick(i)))
	}
	return kit.Row(kit.Start, 1, tabs...)
}
