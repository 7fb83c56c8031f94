package kit

import (
	"image"
	"image/color"
	"sync"

	"charm.land/bubbles/v2/help"
	"charm.land/bubbles/v2/textinput"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
)

// Look is the display settings and terminal capabilities that a theme is built from.
type Look struct {
	Light, ColorBlind, ASCII bool
	Profile                  colorprofile.Profile
	// CellPixels is how many pixels a picture has for each cell, across and down. It is zero unless
	// the terminal shows real pixels.
	CellPixels image.Point
	// Background is the terminal's, which the soft edges of real pixels fade into.
	Background color.RGBA
}

// Theme holds the inks and the Bubbles styles for one Look.
type Theme struct {
	Look
	Help        help.Styles
	inputStyles textinput.Styles

	fg, bg [colorCount]Ink
	shades shadeTable
}

// themes maps each Look to its theme. A theme never changes, so all of a server's guests share a few.
var themes sync.Map

// NewTheme returns the theme for a look.
func NewTheme(look Look) *Theme {
	if t, found := themes.Load(look); found {
		return t.(*Theme)
	}
	t := &Theme{Look: look, shades: look.buildShadeTable()}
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
	themes.Store(look, t)
	return t
}

// Fg returns the ink that writes in a colour.
func (t *Theme) Fg(c Color) Ink { return t.fg[c] }

// Bg returns the ink that paints behind the text.
func (t *Theme) Bg(c Color) Ink { return t.bg[c] }

// Selected returns the ink of whatever has the focus.
func (t *Theme) Selected() Ink { return t.fg[Accent] + Bold + Reverse }

// Colorless reports whether the terminal shows no colour at all.
func (l Look) Colorless() bool { return l.Profile <= colorprofile.ASCII }

// hasFewColors reports whether the terminal has 16 colours or fewer, too few to paint a backdrop.
func (l Look) hasFewColors() bool { return l.Profile <= colorprofile.ANSI }

// HasPictures reports whether the terminal can show shaded pictures, which need at least 256
// colours and half-block characters. Otherwise a picture is a sketch.
func (l Look) HasPictures() bool { return !l.hasFewColors() && !l.ASCII }

// HasPixels reports whether pictures are sent as real pixels, and not as half blocks.
func (l Look) HasPixels() bool { return l.CellPixels != image.Point{} }

// color returns the value of c for this background, colour vision and terminal.
func (l Look) color(c Color) color.Color {
	entry := darkPalette[c]
	if override, found := lightOverrides[c]; found && l.Light {
		entry = override
	}
	if override, found := colorBlindOverrides[c]; found && l.ColorBlind {
		entry = override.dark
		if l.Light {
			entry = override.light
		}
	}
	switch {
	case c == None || l.Colorless():
		return lipgloss.NoColor{}
	case l.Profile == colorprofile.ANSI && entry.basic == terminalDefault:
		return lipgloss.NoColor{}
	case l.Profile == colorprofile.ANSI:
		return entry.basic
	case l.Profile == colorprofile.ANSI256 || entry.hex == asIndexed:
		return entry.indexed
	default:
		return lipgloss.Color(entry.hex)
	}
}

// Heading returns the ink of headings and good news.
func (t *Theme) Heading() Ink { return t.fg[Gold] + Bold }
