package ui

import "arcade/ui/internal/kit"

func (s *records) View(f kit.Frame) kit.Block {
	if s.tabs == nil {
		return kit.Text(f.Fg(kit.Muted).Render("Reading the records…"))
	}
	var titles []string
	for _, tab := range s.tabs {
		titles = append(titles, tab.Title)
	}
	top, notice := s.bar.View(f.Theme, titles), s.notice
	if s.filter != nil {
		top = kit.Stack(kit.Start, top, s.filter.view(f.Theme, s.task == finding))
	}
	switch {
	case s.task == deleting:
		notice = s.arcade.askToDelete("Delete", s.games[s.row()].Entry)
	case s.task == finding && notice.Text == "":
		notice = kit.Notice{Text: s.filter.form.Focus.Hint(), Color: kit.Muted}
	}
	news := noticeLines(f, notice, s.history.Problems)
	table := s.tab().View(f, s.list(), s.rows, f.Height-top.Size().Height-news.Size().Height)
	return kit.Stack(kit.Center, top.Widen(table.Size().Width-2, kit.Start), table, news)
}
