// Package records is the Records screen: a tab of all finished games, then each game's own tabs
// of figures, and a filter over them all.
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
	earlierKey  = kit.WithAction(undoKey, "an earlier change")
	findKey     = kit.Bind("/", "find", "/")
	findDoneKey = kit.Bind("enter", "done", "enter")
	clearKey    = kit.WithAction(kit.Back, "show all")
	tabKeys     = kit.WithAction(kit.TabKeys, "tabs")
)

// mode is what the keys are doing.
type mode uint8

const (
	browsing mode = iota
	filtering
	confirming
)

// question is something that waits for a yes.
type question struct {
	words kit.Notice
	// change runs in a command, and says how it went.
	change func() kit.Notice
	// offersEarlier is set if the player may ask to undo an earlier change instead.
	offersEarlier bool
}

type screen struct {
	library *library.Library
	contents
	mode   mode
	loader kit.Loader
	// firstTab is the title, in lower case, of the tab to open once the history has been read.
	firstTab string
	tabBar   kit.Tabs
	// lists has each tab's cursor, by the tab's title.
	lists map[string]*kit.List
	// rows are the open tab's rows that pass the filter.
	rows []int
	// filter is nil unless the filter bar is shown.
	filter *filter
	// asked is the question of the mode confirming.
	asked question
	// offered counts the changes that a run of presses of the undo key has offered, or failed to undo.
	offered int
	notice  kit.Notice
}

// New returns the Records of a player's library. It opens on the tab that has a title, or else on the first.
func New(lib *library.Library, tab string) kit.Screen {
	return &screen{library: lib, firstTab: tab, lists: map[string]*kit.List{}}
}

func (s *screen) Init() tea.Cmd {
	upToDate := s.tabs != nil && s.generation == s.library.Store.Generation()
	if upToDate {
		return nil
	}
	return s.load(func() kit.Notice { return kit.Notice{} })
}

// load makes a change to the stored games, and then reads the history, both in a command.
func (s *screen) load(change func() kit.Notice) tea.Cmd {
	s.mode = browsing
	chosen := s.selection
	return s.loader.Load(s.library.Env.Context(), func(ctx context.Context) kit.Reply {
		notice := change()
		read := readContents(ctx, s.library, chosen)
		return func() {
			if len(read.changes) != len(s.changes) {
				s.offered = 0
			}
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
	case s.mode == confirming:
		info.Keys = []key.Binding{kit.Confirm, kit.EnabledIf(s.asked.offersEarlier, earlierKey), kit.Cancel}
	case s.mode == filtering:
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
		s.notice = kit.Notice{}
		return s.press(msg)
	}
	if s.loader.Loading() {
		return s, nil
	}
	if s.mode == filtering {
		s.editFilter(msg)
	}
	return s.browse(msg), nil
}

func (s *screen) press(k kit.Key) (kit.Screen, tea.Cmd) {
	if s.loader.Loading() { // Only Esc reaches a screen that is busy.
		s.loader.Cancel()
		return nil, nil
	}
	switch s.mode {
	case filtering:
		s.editFilter(k)
	case confirming:
		s.mode = browsing
		if key.Matches(k, kit.Confirm) {
			return s, s.load(s.asked.change)
		}
		if key.Matches(k, earlierKey) && s.asked.offersEarlier {
			return s, s.offerUndo()
		}
		s.offered = 0
	case browsing:
		return s.pressWhileBrowsing(k)
	}
	return s, nil
}

func (s *screen) pressWhileBrowsing(k kit.Key) (kit.Screen, tea.Cmd) {
	if key.Matches(k, undoKey) {
		return s, s.offerUndo()
	}
	s.offered = 0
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
	case key.Matches(k, s.deleteKey()):
		deletion := s.games[s.selectedRow()].deletion()
		s.askToDelete(s.library.DeleteQuestion(deletion), deletion)
	case key.Matches(k, s.keepCopyKey()):
		deletion := s.games[s.selectedRow()].deletion()
		deletion.Noun = "other copy"
		deletion.Entries = s.otherCopies()
		s.askToDelete(library.KeepCopyQuestion(), deletion)
	case key.Matches(k, findKey):
		if s.filter == nil {
			s.filter = newFilter(s.library.Modules.GroupNoun(), s.groups())
		}
		s.mode = filtering
	default:
		return s.browse(k), nil
	}
	return s, nil
}

func (s *screen) askToDelete(words kit.Notice, deletion library.Deletion) {
	s.mode = confirming
	s.asked = question{
		words:  words,
		change: func() kit.Notice { return s.library.Delete(s.library.Env.Context(), deletion) },
	}
}

// offerUndo goes one change further back with each press, so that one which is refused, or is to stay, does
// not hide the rest. It asks first, since an undo cannot itself be undone, unless the latest change is a deletion.
func (s *screen) offerUndo() tea.Cmd {
	if s.changes == nil {
		s.notice = kit.ErrorNotice(store.ErrNothingToUndo)
		return nil
	}
	s.offered = s.offered%len(s.changes) + 1
	change := s.changes[s.offered-1]
	undo := func() kit.Notice { return s.library.Undo(change) }
	if s.offered == 1 && change.IsDeletion {
		return s.load(undo)
	}
	s.mode = confirming
	s.asked = question{words: s.library.UndoQuestion(change), change: undo, offersEarlier: s.offered < len(s.changes)}
	return nil
}

// browse gives a key or a click to the tab bar and the list, and opens a row that is chosen.
func (s *screen) browse(msg tea.Msg) kit.Screen {
	if s.tabBar.Update(msg, len(s.tabs)) {
		s.mode = browsing
		s.refreshRows()
		return s
	}
	before := s.selectedRow()
	chosen := s.list().Update(msg, len(s.rows))
	row := s.selectedRow()
	if open := s.tab().Open; chosen && open != nil {
		s.mode = browsing
		return s.library.Env.Open(s, func(ctx context.Context) (kit.Screen, error) { return open(ctx, row, s) })
	}
	if row != before && s.mode == confirming { // The question may have been about another game.
		s.mode = browsing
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
		s.mode = browsing
	}
	s.applySelection(chosen)
}

func (s *screen) clearFilter() {
	s.filter = nil
	s.mode = browsing
	s.applySelection(game.Selection{})
}

func (s *screen) applySelection(chosen game.Selection) {
	if chosen != s.selection {
		s.buildTabs(s.library, chosen)
	}
	s.refreshRows()
}
