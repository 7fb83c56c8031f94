package records

import (
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
)

func (s *screen) View(f kit.Frame) kit.Block {
	if s.tabs == nil {
		return kit.Text(f.Fg(kit.Muted).Render("Reading the records…"))
	}
	var titles []string
	for _, tab := range s.tabs {
		titles = append(titles, tab.Title)
	}
	top := s.tabBar.View(f.Theme, titles)
	if s.filter != nil {
		top = kit.Stack(kit.Start, top, s.filter.view(f.Theme, s.filtering))
	}
	bottom := library.NoticeLines(f, s.currentNotice(), s.history.Problems)
	height := f.Height - top.Size().Height - bottom.Size().Height
	table := s.tab().View(f, s.list(), s.rows, height)
	if s.tabBar.Open == overviewTab {
		table = s.overview(f.Theme, table.Size())
	}
	return kit.Stack(kit.Center, top.Widen(table.Size().Width-2, kit.Start), table, bottom)
}

func (s *screen) currentNotice() kit.Notice {
	if s.filtering && s.notice.Text == "" {
		return kit.Notice{Text: s.filter.form.Focus.Hint(), Color: kit.Muted}
	}
	return s.notice
}
