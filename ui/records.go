package ui

import (
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	store "arcade/ui/internal/oldstore"
)

var (
	tabKeys   = kit.Bind("←→", "tab", "right", "left", "6", "4", "tab", "shift+tab")
	deleteKey = kit.Bind("d", "delete", "d", "delete")
)

// gamesTab is the first tab. Each game adds its report after it.
const gamesTab = 0

// ledger is the history with the tabs made from it.
type ledger struct {
	to      *records
	history store.Listing
	tabs    []host.Report
}

// tabClick is a click on the tab at this index.
type tabClick int

// records is the screen of finished games and what they add up to.
type records struct {
	host *host.Host
	ledger
	loading  bool
	tab      int
	lists    []kit.List
	deleting bool
	notice   kit.Notice
}

func openRecords(h *host.Host) kit.Screen {
	return &records{host: h, loading: true, lists: make([]kit.List, 1+len(games))}
}

func (s *records) Init() tea.Cmd {
	if !s.loading {
		return nil
	}
	saved := s.host.Store
	return func() tea.Msg { return s.tabulate(saved.History()) }
}

// tabulate runs in a command, so it must not touch the screen's fields.
func (s *records) tabulate(history store.Listing) ledger {
	l := ledger{to: s, history: history, tabs: []host.Report{gamesReport(history.Entries)}}
	for _, game := range games {
		other := func(e store.Entry) bool { return e.Game.Kind() != game.Kind }
		l.tabs = append(l.tabs, game.Report(slices.DeleteFunc(slices.Clone(history.Entries), other)))
	}
	return l
}

func gamesReport(entries []store.Entry) host.Report {
	report := host.Report{
		Title: "Games", Empty: "No finished games yet.",
		Columns: []kit.Column{{Title: "When", Width: 12, Align: kit.End}, {Title: "Game", Width: 10}, {Title: "Who", Width: 24}, {Title: "Result", Width: 22}},
		Open: func(h *host.Host, row int, back kit.Screen) kit.Screen {
			entry := entries[len(entries)-1-row]
			return gameOf(entry.Game).Review(h, entry, back)
		},
	}
	for _, entry := range slices.Backward(entries) {
		game := gameOf(entry.Game)
		summary := game.Describe(entry.Game)
		report.Rows = append(report.Rows, []string{tellWhen(entry.Updated), game.Name, summary.Who, summary.Progress})
	}
	return report
}

func (s *records) hasRows() bool { return s.tabs != nil && len(s.tabs[s.tab].Rows) > 0 }

func (s *records) Info() kit.Info {
	rows := s.hasRows()
	keys := []key.Binding{
		tabKeys, kit.When(rows, kit.Vertical), kit.When(rows && s.tabs[s.tab].Open != nil, kit.Doing(kit.Choose, "open")),
		kit.When(rows && s.tab == gamesTab, deleteKey), kit.ToMenu,
	}
	if s.deleting {
		keys = []key.Binding{kit.Confirm, kit.Cancel}
	}
	return kit.Info{Title: "Records", Keys: keys, More: []key.Binding{kit.Paging}, Help: assets.RecordsHelp, Busy: s.loading}
}

func (s *records) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case ledger:
		if msg.to == s {
			s.ledger, s.loading = msg, false
			for i, tab := range s.tabs {
				s.lists[i].Cursor = kit.Clamp(s.lists[i].Cursor, len(tab.Rows))
			}
		}
	case tabClick:
		s.tab, s.deleting = int(msg), false
	case kit.Key:
		return s.press(msg)
	case kit.RowClick, kit.Scroll:
		s.deleting = false
		return s.browse(msg), nil
	}
	return s, nil
}

func (s *records) press(k kit.Key) (kit.Screen, tea.Cmd) {
	asked := s.deleting
	s.deleting, s.notice = false, kit.Notice{}
	switch {
	case asked && key.Matches(k, kit.Confirm):
		return s, s.delete()
	case asked:
	case key.Matches(k, kit.Back):
		return nil, nil
	case key.Matches(k, deleteKey):
		s.deleting = s.tab == gamesTab && s.hasRows()
	case key.Matches(k, tabKeys) && (k.Step().X < 0 || k.String() == "shift+tab"):
		s.tab = kit.Wrap(s.tab-1, len(s.tabs))
	case key.Matches(k, tabKeys):
		s.tab = kit.Wrap(s.tab+1, len(s.tabs))
	default:
		return s.browse(k), nil
	}
	return s, nil
}

func (s *records) browse(msg tea.Msg) kit.Screen {
	tab, list := s.tabs[s.tab], &s.lists[s.tab]
	if list.Update(msg, len(tab.Rows)) && tab.Open != nil {
		return tab.Open(s.host, list.Cursor, s)
	}
	return s
}

func (s *records) delete() tea.Cmd {
	history := s.history
	i := len(history.Entries) - 1 - s.lists[gamesTab].Cursor
	if err := s.host.Store.Delete(history.Entries[i].ID); err != nil {
		s.notice = kit.Refusal(err)
		return nil
	}
	history.Entries = slices.Delete(slices.Clone(history.Entries), i, i+1)
	s.loading = true
	return func() tea.Msg { return s.tabulate(history) }
}
