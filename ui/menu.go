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

var discardKey = kit.Bind("d", "discard", "d", "delete")

type menuItem struct {
	name, about string
	// open is nil for Quit.
	open func(*host.Host) kit.Screen
}

// savesListed carries the unfinished games, newest first.
type savesListed store.Listing

// menu has one cursor, over its items and then the unfinished games. Those come
// last because they arrive later, and must not move what is already there.
type menu struct {
	host       *host.Host
	items      []menuItem
	saves      store.Listing
	cursor     int
	savesShown kit.List
	discarding bool
	notice     kit.Notice
}

func newMenu(h *host.Host) *menu {
	m := &menu{host: h}
	for _, game := range games {
		m.items = append(m.items, menuItem{game.Name, game.About, game.Open})
	}
	m.items = append(m.items,
		menuItem{"Records", "Past games, averages and bests", openRecords},
		menuItem{"Settings", "Theme, ASCII and animation", openSettings},
		menuItem{"Quit", "", nil})
	return m
}

func (m *menu) Init() tea.Cmd {
	saved := m.host.Store
	return func() tea.Msg {
		saves := saved.Unfinished()
		slices.Reverse(saves.Entries)
		return savesListed(saves)
	}
}

func (m *menu) rows() int { return len(m.items) + len(m.saves.Entries) }

func (m *menu) selectedSave() (store.Entry, bool) {
	if m.cursor < len(m.items) {
		return store.Entry{}, false
	}
	return m.saves.Entries[m.cursor-len(m.items)], true
}

func (m *menu) Info() kit.Info {
	_, onSave := m.selectedSave()
	keys := []key.Binding{kit.Vertical, kit.Choose, kit.When(onSave, discardKey), kit.Quit}
	if m.discarding {
		keys = []key.Binding{kit.Confirm, kit.Cancel}
	}
	return kit.Info{Keys: keys, Help: assets.MenuHelp}
}

func (m *menu) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case savesListed:
		m.saves, m.discarding = store.Listing(msg), false
		m.cursor = kit.Clamp(m.cursor, m.rows())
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

func (m *menu) press(k kit.Key) (kit.Screen, tea.Cmd) {
	save, onSave := m.selectedSave()
	asked := m.discarding
	m.discarding, m.notice = false, kit.Notice{}
	switch {
	case asked && key.Matches(k, kit.Confirm):
		if err := m.host.Store.Delete(save.ID); err != nil {
			m.notice = kit.Refusal(err)
		}
		return m, m.Init()
	case asked:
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
		screen, err := resume(m.host, save.ID)
		if err != nil {
			m.notice = kit.Refusal(err)
			return m, m.Init()
		}
		m.cursor = len(m.items) // It will be the newest when the player comes back.
		return screen, nil
	}
	if open := m.items[m.cursor].open; open != nil {
		return open(m.host), nil
	}
	return m, tea.Quit
}
