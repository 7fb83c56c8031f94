// Package menu is the first screen: the unfinished games under Continue, and then the games and
// the other screens to choose from, beside a picture of what is under the cursor.
package menu

import (
	"context"
	"slices"
	"time"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/library"
	"arcade/ui/internal/records"
	"arcade/ui/internal/store"
)

var (
	discardKey = kit.Bind("d", "discard", "d", "delete")
	undoKey    = kit.Bind("u", "undo a deletion", "u")
)

// savesListed carries the games under Continue, newest first, and how a change to them went.
type savesListed struct {
	// number counts the listings asked for, of which only the latest is shown.
	number    int
	saves     store.Listing[game.Summary]
	notice    kit.Notice
	shortcuts []key.Binding
}

// statusesRead carries the status of each item that has one, by the item's name.
type statusesRead struct {
	// number is that of the listing which they followed.
	number   int
	statuses map[string]string
	// date is the day on which they were read, or "" if they hold for any day.
	date dates.Date
}

// screen has one cursor, which goes over the unfinished games and then the items.
type screen struct {
	library *library.Library
	// items has Quit last, which opens nothing.
	items    []game.MenuItem
	saves    store.Listing[game.Summary]
	statuses map[string]string
	// statusDate is the date of the latest statusesRead, and clock watches for the next day.
	statusDate dates.Date
	clock      kit.Ticker
	shortcuts  []key.Binding
	// loading is set while the saves are being read. Keys wait meanwhile, since the rows may move.
	loading bool
	// isChanging is set while a game is being discarded, whose listing a return to the menu must not replace.
	isChanging bool
	// listings counts those asked for, and listed is the latest that has come.
	listings, listed int
	// outdated is set if the games have changed again since the latest listing was asked for.
	outdated bool
	cursor   int
	// savesWindow keeps which of the saves are in view.
	savesWindow kit.List
	notice      kit.Notice
	picture     pictureCache
	preview     preview
}

// New returns the menu of a player's library.
func New(lib *library.Library) kit.Screen { return &screen{library: lib, items: menuItems(lib)} }

func (s *screen) Init() tea.Cmd {
	if s.isChanging {
		return nil
	}
	return s.load(noChange)
}

// load makes a change to the stored games, and then lists them. Keys wait for that.
func (s *screen) load(change func() kit.Notice) tea.Cmd {
	s.loading = true
	return s.list(change)
}

// follow lists the games again because someone else has changed one. Keys do not wait for that. One
// listing runs at a time, however fast the changes come.
func (s *screen) follow() tea.Cmd {
	if s.listed < s.listings {
		s.outdated = true
		return nil
	}
	return s.list(noChange)
}

func noChange() kit.Notice { return kit.Notice{} }

func (s *screen) list(change func() kit.Notice) tea.Cmd {
	s.listings++
	s.outdated = false
	number := s.listings
	return func() tea.Msg {
		listed := savesListed{number: number, notice: change()}
		listed.saves = s.library.Saves(s.library.Env.Context(), "")
		for _, module := range s.library.Modules {
			listed.shortcuts = append(listed.shortcuts, module.Shortcuts()...)
		}
		return listed
	}
}

func (s *screen) rows() int { return len(s.saves.Games) + len(s.items) }

func (s *screen) selectedSave() (store.Entry, bool) {
	if s.cursor >= len(s.saves.Games) {
		return store.Entry{}, false
	}
	return s.saves.Games[s.cursor].Entry, true
}

func (s *screen) Info() kit.Info {
	_, onSave := s.selectedSave()
	choose := kit.WithAction(kit.Choose, kit.If(onSave, "continue", "choose"))
	keys := []key.Binding{kit.Vertical, choose, kit.EnabledIf(onSave, discardKey)}
	keys = append(append(keys, s.shortcuts...), kit.Quit)
	return kit.Info{
		Keys: keys,
		More: []key.Binding{undoKey},
		Help: assets.MenuHelp,
		Busy: s.loading,
		Feed: s.library.Friends.Changes(),
	}
}

func (s *screen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	next, cmd := s.update(msg)
	if save, onSave := s.selectedSave(); onSave {
		cmd = tea.Batch(cmd, s.preview.load(s.library, save))
	}
	return next, cmd
}

func (s *screen) update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case savesListed:
		return s, s.receive(msg)
	case statusesRead:
		if msg.number == s.listed {
			s.statuses = msg.statuses
			s.statusDate = msg.date
			return s, s.watchDate()
		}
	case kit.Tick:
		if s.clock.Owns(msg) {
			return s, s.watchDate()
		}
	case kit.Changed:
		return s, s.follow()
	case kit.OpenFailed:
		s.notice = kit.ErrorNotice(msg.Err)
	case kit.RowClick:
		s.cursor = int(msg)
		s.notice = kit.Notice{}
		return s.choose()
	case kit.Scroll:
		s.cursor = kit.Clamp(s.cursor+int(msg), s.rows())
	case kit.Key:
		return s.press(msg)
	}
	return s, nil
}

func (s *screen) receive(msg savesListed) tea.Cmd {
	if msg.number != s.listings {
		return nil
	}
	s.listed = msg.number
	s.shortcuts = msg.shortcuts
	s.showSaves(msg.saves)
	if msg.notice.Text != "" {
		s.notice = msg.notice
	}
	if s.outdated {
		return s.follow()
	}
	return s.readStatuses()
}

// readStatuses follows a listing, so that neither the games under Continue nor any key waits for it.
func (s *screen) readStatuses() tea.Cmd {
	read := statusesRead{number: s.listed, statuses: map[string]string{}}
	today := dates.Today(s.library.Env.Zone)
	return func() tea.Msg {
		for _, item := range s.items {
			if item.Status == nil {
				continue
			}
			words, isForToday := item.Status(s.library.Env.Context())
			read.statuses[item.Name] = words
			if isForToday {
				read.date = today
			}
		}
		return read
	}
}

// watchDate reads the statuses again once the date has changed. It looks each minute, since a timer
// for midnight would stop while the computer sleeps.
func (s *screen) watchDate() tea.Cmd {
	if s.statusDate == "" {
		return nil
	}
	if dates.Today(s.library.Env.Zone) != s.statusDate {
		return s.readStatuses()
	}
	return s.clock.After(time.Minute)
}

// showSaves puts the cursor on a game that the player has just left. Otherwise it keeps the cursor on
// the row that it was on, so that another player's move never changes what Enter does.
func (s *screen) showSaves(saves store.Listing[game.Summary]) {
	selected, onSave := s.selectedSave()
	selectedNow := slices.IndexFunc(saves.Games, func(save game.Listed) bool { return save.ID == selected.ID })
	switch {
	case s.loading && len(saves.Games) > 0 && s.isNewState(saves.Games[0]):
		s.cursor = 0
	case selectedNow >= 0:
		s.cursor = selectedNow
	case onSave:
		s.cursor = kit.Clamp(s.cursor, len(saves.Games))
	default:
		s.cursor += len(saves.Games) - len(s.saves.Games)
	}
	s.saves = saves
	s.loading = false
	s.isChanging = false
}

// isNewState reports whether a game has been saved since the menu last showed it.
func (s *screen) isNewState(save game.Listed) bool {
	return !slices.ContainsFunc(s.saves.Games, func(shown game.Listed) bool {
		return shown.ID == save.ID && shown.Saved.Equal(save.Saved)
	})
}

func (s *screen) press(k kit.Key) (kit.Screen, tea.Cmd) {
	_, onSave := s.selectedSave()
	s.notice = kit.Notice{}
	for _, shortcut := range s.shortcuts {
		if kit.IsBound(k, shortcut) {
			return records.New(s.library, shortcut.Help().Desc), nil
		}
	}
	switch {
	case key.Matches(k, undoKey):
		return s, s.load(s.library.UndoDeletion)
	case key.Matches(k, discardKey) && onSave:
		return s.askToDiscard(s.saves.Games[s.cursor]), nil
	case key.Matches(k, kit.Choose):
		return s.choose()
	case key.Matches(k, kit.Vertical):
		s.cursor = kit.Wrap(s.cursor+k.Step().Y, s.rows())
	}
	return s, nil
}

// askToDiscard holds on to the save, since the rows may move meanwhile.
func (s *screen) askToDiscard(save game.Listed) kit.Screen {
	question, label := s.library.DiscardQuestion(save.Entry)
	discard := func() kit.Notice { return s.library.Discard(s.library.Env.Context(), save) }
	return kit.AskFirst(s, question, kit.Answer{
		Label: label,
		Choose: func() (kit.Screen, tea.Cmd) {
			s.isChanging = true
			return s, s.load(discard)
		},
	})
}

func (s *screen) choose() (kit.Screen, tea.Cmd) {
	if save, onSave := s.selectedSave(); onSave {
		resume := func(ctx context.Context) (kit.Screen, error) { return s.library.Resume(ctx, save) }
		return s.library.Env.Open(s, resume), nil
	}
	item := s.items[s.cursor-len(s.saves.Games)]
	if item.Open == nil {
		return s, kit.RequestQuit
	}
	return item.Open(s), nil
}
