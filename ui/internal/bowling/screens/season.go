package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// seasonScreen shows a league's sheet, a table at a time.
type seasonScreen struct {
	sheet standings.Sheet
	tabs  kit.Tabs
	list  kit.List
	back  kit.Screen
}

// Season opens a league's standings.
func Season(sheet standings.Sheet, back kit.Screen) kit.Screen {
	if len(sheet.Tables) == 0 {
		sheet.Tables = []standings.Table{{Title: "Bowlers", Headings: []string{"No named bowler has finished a game in it."}, NameColumns: []int{0}}}
	}
	return &seasonScreen{sheet: sheet, back: back}
}

func (s *seasonScreen) Init() tea.Cmd { return nil }

func (s *seasonScreen) Info() kit.Info {
	return kit.Info{
		Title: recordsTitle, Status: text.Cut(s.sheet.Title, 55), Help: assets.LeagueHelp,
		Keys: []key.Binding{kit.TabKeys, kit.Vertical, kit.Back, kit.Quit}, More: []key.Binding{kit.Paging},
	}
}

func (s *seasonScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch k, _ := msg.(kit.Key); {
	case key.Matches(k, kit.Back):
		return s.back, nil
	case s.tabs.Update(msg, len(s.sheet.Tables)):
		s.list = kit.List{}
	default:
		s.list.Update(msg, len(s.sheet.Tables[s.tabs.Open].Rows))
	}
	return s, nil
}

func (s *seasonScreen) View(f kit.Frame) kit.Block {
	const chrome, mostWidth = 5, 120
	var titles []string
	longest := 0
	for _, table := range s.sheet.Tables {
		titles, longest = append(titles, table.Title), max(longest, len(table.Rows))
	}
	table, width := s.sheet.Tables[s.tabs.Open], min(f.Width-2, mostWidth)
	rows := s.list.View(f.Theme, kit.GrowColumns(table.Columns(width), width), len(table.Rows), func(i int) []string { return table.Rows[i] }, min(f.Height-chrome, longest))
	return kit.Stack(kit.Start,
		s.tabs.View(f.Theme, titles), f.Panel(kit.Border, "", rows.Widen(width, kit.Center)), kit.Line(f.Fg(kit.Muted).Render(s.sheet.About), width, kit.Center))
}
