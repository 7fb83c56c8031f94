package kit

import (
	"image/color"
	"sync"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/textinput"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// Look is what a theme is made from.
type Look struct {
	Light, ColorBlind, ASCII bool
	Profile                  colorprofile.Profile
}

// Theme holds the inks and the Bubbles styles for one Look.
type Theme struct {
	Look
	Help        help.Styles
	inputStyles textinput.Styles

	fg, bg [colorCount]Ink
	// shades are mixed when the first picture needs them, which the menu does not.
	shades func() *shadeTable
}

// NewTheme works out a theme.
func NewTheme(look Look) *Theme {
	t := &Theme{Look: look, shades: sync.OnceValue(look.buildShadeTable)}
	plain := lipgloss.NewStyle()
	for c := range colorCount {
		t.fg[c] = inkOf(plain.Foreground(look.color(c)))
		t.bg[c] = inkOf(plain.Background(look.color(c)))
	}
	muted := plain.Foreground(look.color(Muted))
	accent := plain.Foreground(look.color(Accent))
	border := plain.Foreground(look.color(Border))
	t.Help = help.Styles{
		ShortKey: accent, ShortDesc: muted, ShortSeparator: border,
		FullKey: accent, FullDesc: plain, FullSeparator: border,
	}
	t.inputStyles = textinput.Styles{
		Focused: textinput.StyleState{Text: plain.Bold(true), Placeholder: muted},
		Blurred: textinput.StyleState{Placeholder: muted},
		// A blinking cursor would keep a timer running on a still screen.
		Cursor: textinput.CursorStyle{Color: look.color(Accent), Blink: false},
	}
	return t
}

// Fg returns the ink that writes in a colour.
func (t *Theme) Fg(c Color) Ink { return t.fg[c] }

// Bg returns the ink that paints behind the text.
func (t *Theme) Bg(c Color) Ink { return t.bg[c] }

// Selected returns the ink of whatever has the focus.
func (t *Theme) Selected() Ink { return t.fg[Accent] + Bold + Reverse }

// Colorless reports whether shapes must do without colour.
func (l Look) Colorless() bool { return l.Profile <= colorprofile.ASCII }

// hasFewColors reports whether there are too few colours to paint a backdrop.
func (l Look) hasFewColors() bool { return l.Profile <= colorprofile.ANSI }

// HasPictures reports whether there are the colours and the half blocks for pictures.
func (l Look) HasPictures() bool { return !l.hasFewColors() && !l.ASCII }

func (l Look) color(c Color) color.Color {
	s := darkPalette[c]
	if changed, found := lightOverrides[c]; found && l.Light {
		s = changed
	}
	if changed, found := colorBlindOverrides[c]; found && l.ColorBlind {
		s = changed.dark
		if l.Light {
			s = changed.light
		}
	}
	switch {
	case c == None || l.Colorless() || l.Profile == colorprofile.ANSI && s.basic == terminalDefault:
		return lipgloss.NoColor{}
	case l.Profile == colorprofile.ANSI:
		return s.basic
	case l.Profile == colorprofile.ANSI256 || s.hex == asIndexed:
		return s.indexed
	default:
		return lipgloss.Color(s.hex)
	}
}
