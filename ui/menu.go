package ui

import (
	"cmp"
	"context"
	"slices"

	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

var discardKey = kit.Bind("d", "discard", "d", "delete")

// savesListed carries the unfinished games, newest first, and how a change to them went.
type savesListed struct {
	store.Listing[game.Summary]
	notice kit.Notice
}

// menu has one cursor, over the unfinished games and then its items.
type menu struct {
	arcade *Arcade
	// items have Quit last, which opens nothing.
	items []game.MenuItem
	saves store.Listing[game.Summary]
	// stale is set while the saves are being read. Keys wait, since the rows may move.
	stale      bool
	cursor     int
	savesShown kit.List
	discarding bool
	notice     kit.Notice
}

func newMenu(a *Arcade) *menu {
	door := func(name, about string, open func() kit.Screen) game.MenuItem {
		return game.MenuItem{Name: name, About: about, Open: func(kit.Screen) kit.Screen { return open() }}
	}
	var games, sideDoors []game.MenuItem
	for _, room := range a.rooms() {
		games, sideDoors = append(games, door(room.Info().Name, room.Info().About, room.NewGame)), append(sideDoors, room.ExtraMenuItems()...)
	}
	return &menu{arcade: a, items: slices.Concat(games, sideDoors, []game.MenuItem{
		door("Records", "Past games, averages and bests", a.openRecords), door("Settings", "Theme, ASCII and animation", a.openSettings), {Name: "Quit"},
	})}
}

func (m *menu) Init() tea.Cmd {
	m.stale = true
	return func() tea.Msg { return savesListed{Listing: m.arcade.saves("")} }
}

func (m *menu) change(change func() kit.Notice) tea.Cmd {
	m.stale = true
	return func() tea.Msg {
		notice := change()
		return savesListed{m.arcade.saves(""), notice}
	}
}

func (m *menu) rows() int { return len(m.items) + len(m.saves.Games) }

func (m *menu) selectedSave() (store.Entry, bool) {
	if m.cursor >= len(m.saves.Games) {
		return store.Entry{}, false
	}
	return m.saves.Games[m.cursor].Entry, true
}

func (m *menu) Info() kit.Info {
	_, onSave := m.selectedSave()
	keys := []key.Binding{kit.Vertical, kit.Choose, kit.EnabledIf(onSave, discardKey), kit.Quit}
	if m.discarding {
		keys = []key.Binding{kit.Confirm, kit.Cancel}
	}
	return kit.Info{Keys: keys, More: []key.Binding{undeleteKey}, Help: assets.MenuHelp, Busy: m.stale}
}

func (m *menu) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case savesListed:
		m.relist(msg.Listing)
		m.notice = cmp.Or(msg.notice, m.notice)
	case game.OpenFailed:
		m.notice = kit.ErrorNotice(msg.Err)
	case kit.RowClick:
		m.cursor, m.discarding, m.notice = int(msg), false, kit.Notice{}
		return m.choose()
	case kit.Scroll:
		m.cursor, m.discarding = kit.Clamp(m.cursor+int(msg), m.rows()), false
	case kit.Key:
		return m.press(msg)
	}
	return m, nil
}

// relist puts the cursor on a game that has just been left, and otherwise keeps it on
// what it was on.
func (m *menu) relist(saves store.Listing[game.Summary]) {
	selected, onSave := m.selectedSave()
	unchanged := func(save game.Listed) bool {
		return save.ID == saves.Games[0].ID && save.Saved.Equal(saves.Games[0].Saved)
	}
	switch i := slices.IndexFunc(saves.Games, func(save game.Listed) bool { return save.ID == selected.ID }); {
	case len(saves.Games) > 0 && !slices.ContainsFunc(m.saves.Games, unchanged):
		m.cursor = 0
	case i >= 0:
		m.cursor = i
	case onSave:
		m.cursor = kit.Clamp(m.cursor, len(saves.Games))
	default:
		m.cursor += len(saves.Games) - len(m.saves.Games)
	}
	m.saves, m.stale, m.discarding = saves, false, false
}

func (m *menu) press(k kit.Key) (kit.Screen, tea.Cmd) {
	save, onSave := m.selectedSave()
	asked := m.discarding
	m.discarding, m.notice = false, kit.Notice{}
	switch {
	case asked && key.Matches(k, kit.Confirm):
		return m, m.change(func() kit.Notice { return m.arcade.deleted(save) })
	case asked:
	case key.Matches(k, undeleteKey):
		return m, m.change(m.arcade.undelete)
	case key.Matches(k, discardKey):
		m.discarding = onSave
	case key.Matches(k, kit.Choose):
		return m.choose()
	case key.Matches(k, kit.Vertical):
		m.cursor = kit.Wrap(m.cursor+k.Step().Y, m.rows())
	}
	return m, nil
}

func (m *menu) choose() (kit.Screen, tea.Cmd) {
	if save, onSave := m.selectedSave(); onSave {
		return m.arcade.host.Open(m, func(ctx context.Context) (kit.Screen, error) { return m.arcade.resume(ctx, save) }), nil
	}
	if open := m.items[m.cursor-len(m.saves.Games)].Open; open != nil {
		return open(m), nil
	}
	return m, func() tea.Msg { return quitAsked{} }
}
