package settings

import (
	"charm.land/bubbles/v2/key"
	tea "charm.land/bubbletea/v2"

	"arcade/assets"
	"arcade/battleship"
	"arcade/ui/internal/battleship/draw"
	"arcade/ui/internal/game"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
)

const (
	panelWidth = 64
	labelWidth = 11
)

// screen is where the look is chosen. Each change shows, and is kept, at once.
type screen struct {
	env                            *game.Env
	stored                         *store.Settings
	form                           kit.Form
	theme                          *kit.Choice[game.ThemeName]
	pixels, ascii, animation, bell *kit.Choice[bool]
}

// New returns the Settings screen, which changes env and keeps the changes in stored.
func New(env *game.Env, stored *store.Settings) kit.Screen {
	themes := []kit.Option[game.ThemeName]{
		{Value: game.AutoTheme, Label: "Auto", Description: "Dark or light, as the terminal says it is."},
		{Value: game.DarkTheme, Label: "Dark", Description: "For a dark background."},
		{Value: game.LightTheme, Label: "Light", Description: "For a light background."},
		{
			Value:       game.ColorBlindTheme,
			Label:       "Colour-blind safe",
			Description: "Blue against orange, never green against red.",
		},
	}
	s := &screen{
		env:       env,
		stored:    stored,
		theme:     kit.NewChoice(env.Theme, themes...),
		pixels:    kit.NewSwitch(env.Pixels, "Real pixels, where the terminal can. When off, half blocks."),
		ascii:     kit.NewSwitch(env.ASCII, "Draw in ASCII only, if lines or blocks come out wrong."),
		animation: kit.NewSwitch(env.Animate, "When off, every result shows at once and the lane has no meter."),
		bell:      kit.NewSwitch(env.Bell, "Ring when a long wait for a friend ends."),
	}
	s.form.Focus = s.theme
	return s
}

func (s *screen) Init() tea.Cmd { return nil }

func (s *screen) Info() kit.Info {
	return kit.Info{
		Title:         "Settings",
		Keys:          []key.Binding{kit.Vertical, kit.Horizontal, kit.ToMenu},
		More:          s.form.Keys(""),
		Help:          assets.SettingsHelp,
		SavesSettings: true,
	}
}

func (s *screen) Update(msg tea.Msg) (kit.Screen, tea.Cmd) {
	if k, _ := msg.(kit.Key); key.Matches(k, kit.Back) {
		return nil, nil
	}
	s.form.Update([][]kit.Control{{s.theme}, {s.pixels}, {s.ascii}, {s.animation}, {s.bell}}, msg)

	before := s.env.Display
	chosen := game.Display{
		Theme:   s.theme.Value(),
		Pixels:  s.pixels.Value(),
		ASCII:   s.ascii.Value(),
		Animate: s.animation.Value(),
		Bell:    s.bell.Value(),
	}
	s.env.Display = chosen
	// Only what was changed here is kept, since the rest may come from a flag for this run.
	switch {
	case chosen.Theme != before.Theme:
		displaySection.Change(s.stored, func(d *display) { d.Theme = chosen.Theme })
	case chosen.Pixels != before.Pixels:
		displaySection.Change(s.stored, func(d *display) { d.NoPixels = !chosen.Pixels })
	case chosen.ASCII != before.ASCII:
		displaySection.Change(s.stored, func(d *display) { d.ASCII = chosen.ASCII })
	case chosen.Animate != before.Animate:
		displaySection.Change(s.stored, func(d *display) { d.NoAnimation = !chosen.Animate })
	case chosen.Bell != before.Bell:
		displaySection.Change(s.stored, func(d *display) { d.NoBell = !chosen.Bell })
	}
	return s, nil
}

func (s *screen) View(f kit.Frame) kit.Block {
	panel := func(title string, body kit.Block) kit.Block {
		return f.Panel(kit.Border, title, body.Widen(panelWidth, kit.Start).Pad(2, 1))
	}
	controls := kit.Stack(kit.Start,
		s.form.Labelled(f.Theme, "Theme", labelWidth, s.theme),
		s.form.Labelled(f.Theme, "Pixels", labelWidth, s.pixels),
		s.form.Labelled(f.Theme, "ASCII", labelWidth, s.ascii),
		s.form.Labelled(f.Theme, "Animation", labelWidth, s.animation),
		s.form.Labelled(f.Theme, "Bell", labelWidth, s.bell), kit.Gap(1),
		kit.Text(f.Fg(kit.Muted).Render(s.form.Focus.Hint())))
	return kit.Stack(kit.Center, panel("Settings", controls), kit.Gap(1), panel("Sample", sample(f.Theme)))
}

// sample shows the colours that matter most in each game.
func sample(t *kit.Theme) kit.Block {
	mark := func(color kit.Color, label string) kit.Block { return kit.Text((t.Fg(color) + kit.Bold).Render(label)) }
	marks := kit.Row(kit.Start, 3,
		mark(kit.Gold, "X strike"),
		mark(kit.Good, "/ spare"),
		mark(kit.Bad, "(8) split"),
		mark(kit.Accent, "167 total"))
	ships := kit.Row(kit.Start, 3,
		draw.Hull(t, battleship.Battleship, draw.Afloat, 4),
		draw.Hull(t, battleship.Cruiser, draw.InHand, 4),
		draw.Hull(t, battleship.Cruiser, draw.Wrecked, 4))
	return kit.Stack(kit.Start, marks, kit.Gap(1), ships)
}
