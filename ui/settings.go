package ui

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

const settingsWidth = 64

// themeName names a set of colours.
type themeName string

// autoTheme and colorBlindTheme follow the terminal's background.
const (
	autoTheme       themeName = ""
	darkTheme       themeName = "dark"
	lightTheme      themeName = "light"
	colorBlindTheme themeName = "colour-blind"
)

// display is what the Settings screen keeps.
type display struct {
	Theme       themeName `json:"theme,omitempty"`
	ASCII       bool      `json:"ascii"`
	NoAnimation bool      `json:"no_animation"`
	NoBell      bool      `json:"no_bell,omitzero"`
}

const displaySection store.Section[display] = "display"

// settings is the screen where the look is chosen. Each change shows, and is kept, at once.
type settings struct {
	arcade                 *Arcade
	form                   kit.Form
	theme                  *kit.Choice[themeName]
	ascii, animation, bell *kit.Choice[bool]
}

func (a *Arcade) openSettings() kit.Screen {
	s := &settings{
		arcade: a,
		theme: kit.NewChoice(a.theme,
			kit.Option[themeName]{Value: autoTheme, Label: "Auto", Description: "Dark or light, as the terminal says it is."},
			kit.Option[themeName]{Value: darkTheme, Label: "Dark", Description: "For a dark background."},
			kit.Option[themeName]{Value: lightTheme, Label: "Light", Description: "For a light background."},
			kit.Option[themeName]{Value: colorBlindTheme, Label: "Colour-blind safe", Description: "Blue against orange, never green against red."}),
		ascii:     kit.NewSwitch(a.host.ASCII, "Draw in ASCII only, if lines or blocks come out wrong."),
		animation: kit.NewSwitch(a.host.Animate, "When off, every result shows at once and the lane has no meter."),
		bell:      kit.NewSwitch(a.bell, "Ring when a long wait for a friend ends."),
	}
	s.form.Focus = s.theme
	return s
}

func (s *settings) Init() tea.Cmd { return nil }

func (s *settings) Info() kit.Info {
	return kit.Info{Title: "Settings", Keys: append(s.form.Keys(""), kit.ToMenu), Help: assets.SettingsHelp}
}

func (s *settings) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return nil, nil
	}
	s.form.Update([][]kit.Control{{s.theme}, {s.ascii}, {s.animation}, {s.bell}}, msg)
	// Only what was changed here is kept: the rest may come from a flag, for this run.
	switch a, theme, ascii, animate := s.arcade, s.theme.Value(), s.ascii.Value(), s.animation.Value(); {
	case theme != a.theme:
		a.theme = theme
		displaySection.Change(a.settings, func(d *display) { d.Theme = theme })
	case ascii != a.host.ASCII:
		a.host.ASCII = ascii
		displaySection.Change(a.settings, func(d *display) { d.ASCII = ascii })
	case s.bell.Value() != a.bell:
		silent := a.bell
		a.bell = !silent
		displaySection.Change(a.settings, func(d *display) { d.NoBell = silent })
	case animate != a.host.Animate:
		a.host.Animate = animate
		displaySection.Change(a.settings, func(d *display) { d.NoAnimation = !animate })
	}
	return s, nil
}

func (s *settings) View(f kit.Frame) kit.Block {
	const labelWidth = 11
	panel := func(title string, rows ...kit.Block) kit.Block {
		return f.Panel(kit.Border, title, kit.Stack(kit.Start, rows...).Widen(settingsWidth, kit.Start).Pad(2, 1))
	}
	return kit.Stack(kit.Center,
		panel("Settings",
			s.form.Labelled(f.Theme, "Theme", labelWidth, s.theme), kit.Gap(1),
			s.form.Labelled(f.Theme, "ASCII", labelWidth, s.ascii), kit.Gap(1),
			s.form.Labelled(f.Theme, "Animation", labelWidth, s.animation), kit.Gap(1),
			s.form.Labelled(f.Theme, "Bell", labelWidth, s.bell), kit.Gap(1),
			kit.Text(f.Fg(kit.Muted).Render(s.form.Focus.Hint()))),
		panel("Sample", sample(f.Theme)))
}

func sample(t *kit.Theme) kit.Block {
	mark := func(color kit.Color, text string) kit.Block { return kit.Text((t.Fg(color) + kit.Bold).Render(text)) }
	return kit.Stack(kit.Start,
		kit.Row(kit.Start, 3, mark(kit.Gold, "X strike"), mark(kit.Good, "/ spare"), mark(kit.Bad, "(8) split"), mark(kit.Accent, "167 total")),
		kit.Gap(1),
		kit.Row(kit.Start, 3,
			draw.Hull(t, battleship.Battleship, draw.Afloat, []bool{false, true}, 4),
			draw.Hull(t, battleship.Cruiser, draw.InHand, nil, 4),
			draw.Hull(t, battleship.Cruiser, draw.Wrecked, nil, 4)))
}
