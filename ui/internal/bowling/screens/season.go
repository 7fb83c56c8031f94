package screens

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/bowling/standings"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/text"
)

// seasonScreen shows a league's standings sheet, with a tab for each table.
type seasonScreen struct {
	sheet standings.Sheet
	tabs  kit.Tabs
	list  kit.List
	back  kit.Screen
}

// Season opens a league's standings.
func Season(sheet standings.Sheet, back kit.Screen) kit.Screen {
	if len(sheet.Tables) == 0 {
		sheet.Tables = []standings.Table{{
			Title:       "Bowlers",
			Headings:    []string{"No named bowler has finished a game in it."},
			NameColumns: []int{0},
		}}
	}
	return &seasonScreen{sheet: sheet, back: back}
}

func (s *seasonScreen) Init() tea.Cmd { return nil }

func (s *seasonScreen) Info() kit.Info {
	const maxStatusWidth = 55
	return kit.Info{
		Title:  recordsTitle,
		Status: text.Cut(s.sheet.Title, maxStatusWidth),
		Help:   assets.LeagueHelp,
		Keys:   []key.Binding{kit.TabKeys, kit.Vertical, kit.Back, kit.Quit},
		More:   []key.Binding{kit.Paging},
	}
}

func (s *seasonScreen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return s.back, nil
	}
	if s.tabs.Update(msg, len(s.sheet.Tables)) {
		s.list = kit.List{}
	} else {
		s.list.Update(msg, len(s.sheet.Tables[s.tabs.Open].Rows))
	}
	return s, nil
}

func (s *seasonScreen) View(f kit.Frame) kit.Block {
	const linesAroundRows, maxWidth = 5, 120
	var titles []string
	maxRows := 0 // Every tab is as tall as the longest table needs.
	for _, table := range s.sheet.Tables {
		titles = append(titles, table.Title)
		maxRows = max(maxRows, len(table.Rows))
	}
	width := min(f.Width-2, maxWidth)
	height := min(f.Height-linesAroundRows, maxRows)
	table := s.sheet.Tables[s.tabs.Open]
	columns := kit.GrowColumns(table.Columns(width), width)
	list := s.list.View(f.Theme, columns, len(table.Rows), func(i int) []string { return table.Rows[i] }, height)
	return kit.Stack(kit.Start,
		s.tabs.View(f.Theme, titles),
		f.Panel(kit.Border, "", list.Widen(width, kit.Center)),
		kit.Line(f.Fg(kit.Muted).Render(s.sheet.About), width, kit.Center))
}
