package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/ui/internal/art"
	"arcade/ui/internal/battleshipui"
	"arcade/ui/internal/bowlingui"
	"arcade/ui/internal/host"
	"arcade/ui/internal/kit"
)

const menuWidth = 62

type menuItem struct {
	name, about string
	// open is nil for Quit.
	open func(*host.Host) kit.Screen
}

var menuItems = []menuItem{
	{"Battleship", "Sink the enemy fleet before it sinks yours", battleshipui.Open},
	{"Bowling", "Keep score for 1 to 9 players", bowlingui.Open},
	{"Quit", "", nil},
}

// menuClick is a click on the item at this index.
type menuClick int

type menu struct {
	host   *host.Host
	cursor int
}

func newMenu(h *host.Host) *menu { return &menu{host: h} }

func (m *menu) Init() tea.Cmd { return nil }

func (m *menu) Info() kit.Info {
	return kit.Info{Keys: []key.Binding{kit.Vertical, kit.Choose, kit.Quit}, Help: assets.MenuHelp}
}

func (m *menu) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	switch msg := msg.(type) {
	case menuClick:
		m.cursor = int(msg)
		return m.choose()
	case kit.Scroll:
		m.cursor = kit.Clamp(m.cursor+int(msg), len(menuItems))
	case kit.Key:
		switch {
		case key.Matches(msg, kit.Choose):
			return m.choose()
		case key.Matches(msg, kit.Vertical):
			m.cursor = kit.Wrap(m.cursor+msg.Step().Y, len(menuItems))
		}
	}
	return m, nil
}

func (m *menu) choose() (kit.Screen, tea.Cmd) {
	if open := menuItems[m.cursor].open; open != nil {
		return open(m.host), nil
	}
	return m, tea.Quit
}

func (m *menu) View(f kit.Frame) kit.Block {
	banner := art.Lettering{Text: "ARCADE", Scale: 2, Colors: kit.Sunset}
	if f.Roomy() {
		banner.Scale = 3
	}
	parts := []kit.Block{banner.Block(f.Theme), kit.Gap(2)}
	for i, item := range menuItems {
		parts = append(parts, menuLine(f, i == m.cursor, item.name, item.about).OnClick(menuClick(i)))
	}
	return kit.Stack(kit.Center, parts...)
}

func menuLine(f kit.Frame, selected bool, name, about string) kit.Block {
	pointer, ink, aboutInk := "  ", kit.Bold, f.Fg(kit.Muted)
	if selected {
		pointer, ink, aboutInk = "▸ ", f.Selected(), ""
	}
	line := f.Fg(kit.Accent).Render(pointer) + ink.Render(" "+kit.Fit(name, 11, kit.Start)) + "  " + aboutInk.Render(about)
	return kit.Line(line, menuWidth, kit.Start)
}
