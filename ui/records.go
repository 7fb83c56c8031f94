package ui

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

var (
	tabKeys   = kit.Bind("←→", "tab", "right", "left", "6", "4", "tab", "shift+tab")
	deleteKey = kit.Bind("d", "delete", "d", "delete")
)

// gamesTab is the first tab. Each game adds its report after it.
const gamesTab = 0

// ledger is the history with the tabs made from it.
type ledger struct {
	history store.Listing[host.Summary]
	tabs    []host.Report
}

// ledgerRead ends a reading of the history, or a deletion.
type ledgerRead struct {
	to *records
	ledger
	err error
}

// tabClick is a click on the tab at this index.
type tabClick int

// records is the screen of finished games and what they add up to.
type records struct {
	arcade *Arcade
	ledger
	loading     bool
	stopLoading context.CancelFunc
	tab         int
	lists       []kit.List
	deleting    bool
	notice      kit.Notice
}

func (a *Arcade) openRecords() kit.Screen {
	return &records{arcade: a, loading: true, stopLoading: func() {}, lists: make([]kit.List, 1+len(a.rooms()))}
}

func (s *records) Init() tea.Cmd {
	if !s.loading {
		return nil
	}
	a := s.arcade
	ctx, stop := context.WithCancel(a.host.Context())
	s.stopLoading = stop
	return func() tea.Msg {
		defer stop()
		history, err := a.list(ctx, store.Query{Stage: store.Finished})
		return ledgerRead{s, a.tabulate(history), err}
	}
}

func (a *Arcade) tabulate(history store.Listing[host.Summary]) ledger {
	l := ledger{history: history, tabs: []host.Report{a.gamesReport(history.Games)}}
	for _, room := range a.rooms() {
		var games []*host.Listed
		for i := range history.Games {
			if history.Games[i].Kind == room.Sign().Kind {
				games = append(games, &history.Games[i])
			}
		}
		l.tabs = append(l.tabs, room.Report(games))
	}
	return l
}

func (a *Arcade) gamesReport(games []host.Listed) host.Report {
	return host.Report{
		Title: "Games", Empty: "No finished games yet.",
		Columns: []kit.Column{{Title: "When", Width: 12, Align: kit.End}, {Title: "Game", Width: 10}, {Title: "Who", Width: 24, Grows: 3}, {Title: "Result", Width: 22, Grows: 1}},
		Rows:    len(games),
		Row: func(row int, _ []kit.Column) []string {
			game := games[len(games)-1-row]
			return []string{tellWhen(game.Played, a.host.Zone), a.roomFor(game.Kind).Sign().Name, game.Summary.Who(), game.Summary.Progress()}
		},
		Open: func(ctx context.Context, row int, back kit.Screen) (kit.Screen, error) {
			game := games[len(games)-1-row]
			return a.roomFor(game.Kind).Review(ctx, game.Entry, back)
		},
	}
}

func (s *records) hasRows() bool { return s.tabs != nil && s.tabs[s.tab].Rows > 0 }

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
	case ledgerRead:
		if msg.to == s {
			s.receive(msg)
		}
	case host.NotOpened:
		s.notice = kit.Refusal(msg.Err)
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

func (s *records) receive(read ledgerRead) {
	s.ledger, s.loading = read.ledger, false
	if read.err != nil {
		s.notice = kit.Refusal(read.err)
	}
	for i, tab := range s.tabs {
		s.lists[i].Cursor = kit.Clamp(s.lists[i].Cursor, tab.Rows)
	}
}

func (s *records) press(k kit.Key) (kit.Screen, tea.Cmd) {
	asked := s.deleting
	s.deleting, s.notice = false, kit.Notice{}
	switch {
	case asked && key.Matches(k, kit.Confirm):
		return s, s.delete()
	case asked:
	case key.Matches(k, kit.Back):
		s.stopLoading()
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
	if !list.Update(msg, tab.Rows) || tab.Open == nil {
		return s
	}
	row := list.Cursor
	return s.arcade.host.Open(s, func(ctx context.Context) (kit.Screen, error) { return tab.Open(ctx, row, s) })
}

func (s *records) delete() tea.Cmd {
	a, before := s.arcade, s.ledger
	i := len(before.history.Games) - 1 - s.lists[gamesTab].Cursor
	s.loading = true
	return func() tea.Msg {
		after := before.history
		if err := a.delete(after.Games[i].Entry); err != nil {
			return ledgerRead{s, before, err}
		}
		after.Games = slices.Concat(after.Games[:i], after.Games[i+1:])
		return ledgerRead{s, a.tabulate(after), nil}
	}
}
