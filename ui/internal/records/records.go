// Package records is the Records screen: an overview, a tab of all finished games, then each game's own
// tabs of figures, and a filter over the tables.
package records

import (
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/store"
)

var (
	deleteKey   = kit.Bind("d", "delete", "d", "delete")
	keepCopyKey = kit.Bind("c", "keep this copy", "c")
	undoKey     = kit.Bind("u", "undo", "u")
	findKey     = kit.Bind("/", "find", "/")
	findDoneKey = kit.Bind("enter", "done", "enter")
	clearKey    = kit.WithAction(kit.Back, "show all")
	tabKeys     = kit.WithAction(kit.TabKeys, "tabs")
)

type screen struct {
	library *library.Library
	contents
	// filtering is set while the filter bar has the keyboard.
	filtering bool
	loader    kit.Loader
	// firstTab is the title, in lower case, of the tab to open once the history has been read.
	firstTab string
	tabBar   kit.Tabs
	// lists has each tab's cursor, by the tab's title.
	lists map[string]*kit.List
	// rows are the open tab's rows that pass the filter.
	rows []int
	// filter is nil unless the filter bar is shown.
	filter *filter
	notice kit.Notice
}

// New returns the Records of a player's library. It opens on the tab that has a title, or else on the first.
func New(lib *library.Library, tab string) kit.Screen {
	return &screen{library: lib, firstTab: tab, lists: map[string]*kit.List{}}
}

func (s *screen) Init() tea.Cmd {
	upToDate := s.tabs != nil && s.generation == s.library.Store.Generation()
	if upToDate || s.loader.Loading() {
		return nil
	}
	return s.load(func() kit.Notice { return kit.Notice{} })
}

// load makes a change to the stored games, and then reads the history, both in a command.
func (s *screen) load(change func() kit.Notice) tea.Cmd {
	s.filtering = false
	chosen := s.selection
	return s.loader.Load(s.library.Env.Context(), func(ctx context.Context) kit.Reply {
		notice := change()
		read := readContents(ctx, s.library, chosen)
		return func() {
			if s.tabs == nil {
				s.tabBar.Open = slices.IndexFunc(
					read.tabs,
					func(tab game.Report) bool { return fold(tab.Title) == s.firstTab },
				)
			}
			s.contents = read
			s.notice = notice
			s.refreshRows()
		}
	})
}

func (s *screen) tab() *game.Report { return &s.tabs[s.tabBar.Open] }

func (s *screen) list() *kit.List {
	title := s.tab().Title
	if s.lists[title] == nil {
		s.lists[title] = &kit.List{}
	}
	return s.lists[title]
}

// selectedRow returns the open tab's row that is under the cursor.
func (s *screen) selectedRow() int {
	if len(s.rows) == 0 {
		return kit.NoRow
	}
	return s.rows[s.list().Cursor]
}

// refreshRows follows a change of tab, of filter or of contents.
func (s *screen) refreshRows() {
	s.tabBar.Open = kit.Clamp(s.tabBar.Open, len(s.tabs))
	s.rows = s.filter.matchingRows(s.tab())
	s.list().Cursor = kit.Clamp(s.list().Cursor, len(s.rows))
}

func (s *screen) actionKey(action game.Action) key.Binding {
	return kit.EnabledIf(len(s.rows) > 0 || !action.NeedsRow, action.Key)
}

func (s *screen) deleteKey() key.Binding {
	return kit.EnabledIf(len(s.rows) > 0 && s.tabBar.Open == gamesTab, deleteKey)
}

// otherCopies returns the copies that differ from the games under the cursor.
func (s *screen) otherCopies() []store.Entry {
	if len(s.rows) == 0 || s.tabBar.Open != gamesTab {
		return nil
	}
	return s.copiesOf(s.games[s.selectedRow()])
}

func (s *screen) keepCopyKey() key.Binding { return kit.EnabledIf(s.otherCopies() != nil, keepCopyKey) }

func (s *screen) Info() kit.Info {
	info := kit.Info{
		Title: "Records",
		Help:  assets.RecordsHelp,
		Busy:  s.loader.Loading(),
		More:  []key.Binding{undoKey, kit.Paging},
	}
	switch {
	case s.tabs == nil:
		info.Keys = []key.Binding{kit.ToMenu}
	case s.filtering:
		info.Keys = []key.Binding{kit.NextControl, findDoneKey, clearKey}
		info.Typing = s.filter.form.Typing()
	default:
		info.Keys = s.browsingKeys()
	}
	return info
}

func (s *screen) browsingKeys() []key.Binding {
	hasRows := len(s.rows) > 0
	open := kit.EnabledIf(hasRows && s.tab().Open != nil, kit.WithAction(kit.Choose, "open"))
	keys := []key.Binding{tabKeys, open, s.keepCopyKey(), findKey}
	for _, action := range s.tab().Actions {
		keys = append(keys, s.actionKey(action))
	}
	back := kit.ToMenu
	if s.filter != nil {
		back = clearKey
	}
	return append(keys, s.deleteKey(), back, kit.EnabledIf(hasRows, kit.Vertical))
}

func (s *screen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
		return s, nil
	case kit.Key:
		return s.press(msg)
	}
	if s.loader.Loading() {
		return s, nil
	}
	if s.filtering {
		s.editFilter(msg)
	}
	return s.browse(msg), nil
}

func (s *screen) press(k kit.Key) (kit.Screen, tea.Cmd) {
	if s.loader.Loading() { // Only Esc reaches a screen that is busy.
		s.loader.Cancel()
		return nil, nil
	}
	wasRefused := s.notice.Color == kit.Bad
	s.notice = kit.Notice{}
	if s.filtering {
		s.editFilter(k)
		return s, nil
	}
	return s.pressWhileBrowsing(k, wasRefused)
}

// pressWhileBrowsing is told whether the key before was refused, since that may have been an undo.
func (s *screen) pressWhileBrowsing(k kit.Key, wasRefused bool) (kit.Screen, tea.Cmd) {
	for _, action := range s.tab().Actions {
		if key.Matches(k, s.actionKey(action)) {
			return action.Open(s.selectedRow(), s), nil
		}
	}
	switch {
	case key.Matches(k, kit.Back) && s.filter == nil:
		return nil, nil
	case key.Matches(k, kit.Back):
		s.clearFilter()
	case key.Matches(k, undoKey) && s.changes == nil:
		s.notice = kit.ErrorNotice(store.ErrNothingToUndo)
	case key.Matches(k, undoKey) && s.changes[0].IsDeletion && !wasRefused:
		latest := s.changes[0] // Bringing back what was deleted loses nothing, and needs no question.
		return s, s.load(func() kit.Notice { return s.library.Undo(latest) })
	case key.Matches(k, undoKey):
		return s.offerUndo(s.changes), nil
	case key.Matches(k, s.deleteKey()):
		deletion := s.games[s.selectedRow()].deletion()
		return s.askToDelete(s.library.DeleteQuestion(deletion), deletion), nil
	case key.Matches(k, s.keepCopyKey()):
		deletion := s.games[s.selectedRow()].deletion()
		deletion.Noun = "other copy"
		deletion.Entries = s.otherCopies()
		return s.askToDelete("Keep this copy, and delete those that differ from it?", deletion), nil
	case key.Matches(k, findKey):
		if s.filter == nil {
			s.filter = newFilter(s.library.Modules.GroupNoun(), s.groups())
		}
		s.filtering = true
		s.tabBar.Open = max(s.tabBar.Open, gamesTab)
		s.refreshRows()
	default:
		return s.browse(k), nil
	}
	return s, nil
}

// changing returns the answer that makes a change to the stored games.
func (s *screen) changing(label string, change func() kit.Notice) kit.Answer {
	return kit.Answer{Label: label, Choose: func() (kit.Screen, tea.Cmd) { return s, s.load(change) }}
}

func (s *screen) askToDelete(question string, deletion library.Deletion) kit.Screen {
	remove := func() kit.Notice { return s.library.Delete(s.library.Env.Context(), deletion) }
	return kit.AskFirst(s, question, s.changing("Delete", remove))
}

// offerUndo asks about the first of some changes, since an undo cannot itself be undone. It also leads
// to the rest, so that a change which is refused, or is to stay, does not hide them.
func (s *screen) offerUndo(changes []store.Undoable) kit.Screen {
	answers := []kit.Answer{
		kit.LeadsTo("Cancel", func() kit.Screen { return s }),
		s.changing("Undo", func() kit.Notice { return s.library.Undo(changes[0]) }),
	}
	if len(changes) > 1 {
		offerEarlier := func() kit.Screen { return s.offerUndo(changes[1:]) }
		answers = append(answers, kit.LeadsTo("An earlier change", offerEarlier))
	}
	return kit.Ask(s, s.library.UndoQuestion(changes[0]), answers...)
}

// browse gives a key or a click to the tab bar and the list, and opens a row that is chosen.
func (s *screen) browse(msg tea.Msg) kit.Screen {
	if s.tabBar.Update(msg, len(s.tabs)) {
		s.filtering = false
		s.refreshRows()
		return s
	}
	chosen := s.list().Update(msg, len(s.rows))
	row := s.selectedRow()
	if open := s.tab().Open; chosen && open != nil {
		s.filtering = false
		return s.library.Env.Open(s, func(ctx context.Context) (kit.Screen, error) { return open(ctx, row, s) })
	}
	return s
}

// editFilter gives an input to the filter bar, and narrows the tabs as it is typed in.
func (s *screen) editFilter(msg tea.Msg) {
	k, _ := msg.(kit.Key)
	done := s.filter.form.Update(s.filter.rows(), msg)
	if key.Matches(k, kit.Back) || done && s.filter.empty() {
		s.clearFilter()
		return
	}
	chosen, wrong, err := s.filter.selection(s.library.Env.Zone)
	if done && err != nil {
		s.filter.form.Focus = wrong
		s.notice = kit.ErrorNotice(err)
	} else if done {
		s.filtering = false
	}
	s.applySelection(chosen)
}

func (s *screen) clearFilter() {
	s.filter = nil
	s.filtering = false
	s.applySelection(game.Selection{})
}

func (s *screen) applySelection(chosen game.Selection) {
	if chosen != s.selection {
		s.buildTabs(s.library, chosen)
	}
	s.refreshRows()
}
