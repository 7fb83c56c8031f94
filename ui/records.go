package ui

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
)

var (
	deleteKey   = kit.Bind("d", "delete", "d", "delete")
	undeleteKey = kit.Bind("u", "undo a deletion", "u")
	findKey     = kit.Bind("/", "find", "/")
	keepKey     = kit.Bind("enter", "done", "enter")
)

// ledgerRead ends a reading of the history, or a change to it.
type ledgerRead struct {
	to *records
	ledger
	notice kit.Notice
}

// recordsTask is what the keys are doing in Records.
type recordsTask uint8

const (
	browsing recordsTask = iota
	loading
	finding
	deleting
)

// records is the screen of finished games and what they add up to.
type records struct {
	arcade *Arcade
	ledger
	task        recordsTask
	stopLoading context.CancelFunc
	bar         kit.Tabs
	// lists has each tab's cursor by its title, and rows those of the open tab that the filter finds.
	lists  map[string]*kit.List
	rows   []int
	filter *filter
	notice kit.Notice
}

func (a *Arcade) openRecords() kit.Screen {
	return &records{arcade: a, task: loading, stopLoading: func() {}, lists: map[string]*kit.List{}}
}

func (s *records) Init() tea.Cmd {
	if s.tabs != nil && s.edition == s.arcade.store.Generation() {
		return nil
	}
	return s.load(func() kit.Notice { return kit.Notice{} })
}

// load makes a change, and then reads the history.
func (s *records) load(change func() kit.Notice) tea.Cmd {
	a, chosen := s.arcade, s.chosen
	ctx, stop := context.WithCancel(a.host.Context())
	s.task, s.stopLoading = loading, stop
	return func() tea.Msg {
		defer stop()
		notice := change()
		read, _ := a.readLedger(ctx, chosen) // It fails only once the screen has been left.
		return ledgerRead{s, read, notice}
	}
}

func (s *records) tab() *game.Report { return &s.tabs[s.bar.Open] }

func (s *records) list() *kit.List {
	if s.lists[s.tab().Title] == nil {
		s.lists[s.tab().Title] = &kit.List{}
	}
	return s.lists[s.tab().Title]
}

// row returns the open tab's row that is under the cursor.
func (s *records) row() int {
	if len(s.rows) == 0 {
		return kit.NoRow
	}
	return s.rows[s.list().Cursor]
}

func (s *records) relist() {
	s.bar.Open = kit.Clamp(s.bar.Open, len(s.tabs))
	s.rows = s.filter.rowsOf(s.tab())
	s.list().Cursor = kit.Clamp(s.list().Cursor, len(s.rows))
}

func (s *records) actionKey(action game.Action) key.Binding {
	return kit.EnabledIf(len(s.rows) > 0 || !action.NeedsRow, action.Key)
}

func (s *records) Info() kit.Info {
	info := kit.Info{Title: "Records", Help: assets.RecordsHelp, Busy: s.task == loading, More: []key.Binding{undeleteKey, kit.Paging}}
	switch rows := len(s.rows) > 0; {
	case s.tabs == nil:
		info.Keys = []key.Binding{kit.ToMenu}
	case s.task == deleting:
		info.Keys = []key.Binding{kit.Confirm, kit.Cancel}
	case s.task == finding:
		info.Keys, info.Typing = []key.Binding{kit.NextControl, keepKey, kit.WithAction(kit.Back, "clear")}, s.filter.form.Typing()
	default:
		back := kit.ToMenu
		if s.filter != nil {
			back = kit.WithAction(kit.Back, "clear")
		}
		info.Keys = []key.Binding{kit.TabKeys, kit.EnabledIf(rows && s.tab().Open != nil, kit.WithAction(kit.Choose, "open")), findKey}
		for _, action := range s.tab().Actions {
			info.Keys = append(info.Keys, s.actionKey(action))
		}
		info.Keys = append(info.Keys, kit.EnabledIf(rows && s.bar.Open == gamesTab, deleteKey), back, kit.EnabledIf(rows, kit.Vertical))
	}
	return info
}

func (s *records) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	k, isKey := msg.(kit.Key)
	switch msg := msg.(type) {
	case ledgerRead:
		if msg.to == s {
			s.ledger, s.task, s.notice = msg.ledger, browsing, msg.notice
			s.relist()
		}
		return s, nil
	case game.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
		return s, nil
	}
	if isKey {
		s.notice = kit.Notice{}
	}
	switch {
	case s.task == loading && key.Matches(k, kit.Back):
		s.stopLoading()
		return nil, nil
	case s.task == loading:
	case s.task == finding:
		return s.find(msg), nil
	case s.task == deleting && key.Matches(k, kit.Confirm):
		return s, s.delete()
	case s.task == deleting && isKey:
		s.task = browsing
	case isKey:
		return s.press(k)
	default:
		return s.browse(msg), nil
	}
	return s, nil
}

func (s *records) press(k kit.Key) (kit.Screen, tea.Cmd) {
	switch action := slices.IndexFunc(s.tab().Actions, func(a game.Action) bool { return key.Matches(k, s.actionKey(a)) }); {
	case action >= 0:
		return s.tab().Actions[action].Open(s.row(), s), nil
	case key.Matches(k, kit.Back) && s.filter == nil:
		return nil, nil
	case key.Matches(k, kit.Back):
		s.clearFilter()
	case key.Matches(k, deleteKey) && s.bar.Open == gamesTab && len(s.rows) > 0:
		s.task = deleting
	case key.Matches(k, undeleteKey):
		return s, s.load(s.arcade.undelete)
	case key.Matches(k, findKey):
		if s.filter == nil {
			s.filter = newFilter(s.leagues())
		}
		s.task = finding
	default:
		return s.browse(k), nil
	}
	return s, nil
}

func (s *records) browse(msg tea.Msg) kit.Screen {
	before := s.row()
	switch {
	case s.bar.Update(msg, len(s.tabs)):
		s.task = browsing
		s.relist()
	case s.list().Update(msg, len(s.rows)) && s.tab().Open != nil:
		s.task = browsing
		open, row := s.tab().Open, s.row()
		return s.arcade.host.Open(s, func(ctx context.Context) (kit.Screen, error) { return open(ctx, row, s) })
	case s.row() != before && s.task == deleting:
		s.task = browsing
	}
	return s
}

// find narrows the tabs as the filter is typed.
func (s *records) find(msg tea.Msg) kit.Screen {
	k, isKey := msg.(kit.Key)
	done := s.filter.form.Update(s.filter.rows(), msg)
	chosen, wrong, err := s.filter.selection(s.arcade.host.Zone)
	switch {
	case key.Matches(k, kit.Back), done && s.filter.empty():
		s.clearFilter()
		return s
	case done && err != nil:
		s.filter.form.Focus, s.notice = wrong, kit.ErrorNotice(err)
	case done:
		s.task = browsing
	}
	s.choose(chosen)
	if isKey {
		return s
	}
	return s.browse(msg)
}

func (s *records) clearFilter() {
	s.filter, s.task = nil, browsing
	s.choose(selection{})
}

func (s *records) choose(chosen selection) {
	if chosen != s.chosen {
		s.ledger = s.arcade.tabulate(s.ledger, chosen)
	}
	s.relist()
}

func (s *records) delete() tea.Cmd {
	a, game := s.arcade, s.games[s.row()].Entry
	return s.load(func() kit.Notice { return a.deleted(game) })
}
