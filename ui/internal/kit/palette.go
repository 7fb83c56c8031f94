package kit

import "github.com/charmbracelet/x/ansi"

// Color names a colour by its job. The palette below is the only place where
// colours are chosen.
type Color uint8

// The colours of text follow the terminal's background. Those of the sea and
// the lane are painted on a background of their own, and do not.
const (
	None Color = iota // The terminal's own.

	Muted
	Border
	Accent
	Gold
	Good
	Bad
	Stripe
	Highlight

	Water
	WaterAlt
	Ripple
	Hull
	HullLight
	Fire
	Burnt
	Wreck
	Foam
	Aim
	Placed

	Sky
	Dusk
	Glow
	Deep
	Steel
	SteelDark
	Brass

	Wood
	WoodAlt
	PinWhite
	PinRed
	Shadow

	Sunset1
	Sunset2
	Sunset3
	Sunset4
	Sunset5

	colorCount
)

// shade is a colour in full, and its stand-in on a 16-colour terminal.
type shade struct {
	hex   string
	basic ansi.BasicColor
}

// unpainted leaves a 16-colour terminal's own colour alone.
const unpainted ansi.BasicColor = 255

var darkPalette = [colorCount]shade{
	Muted:     {"#939db0", ansi.White},
	Border:    {"#566178", ansi.BrightBlack},
	Accent:    {"#5fc7ff", ansi.BrightCyan},
	Gold:      {"#ffcb52", ansi.BrightYellow},
	Good:      {"#69db8b", ansi.BrightGreen},
	Bad:       {"#ff6b6b", ansi.BrightRed},
	Stripe:    {"#1b1f27", unpainted},
	Highlight: {"#1d3450", unpainted},

	Water:     {"#06264f", ansi.Black},
	WaterAlt:  {"#082e5c", ansi.Black},
	Ripple:    {"#3a72b0", ansi.Cyan},
	Hull:      {"#1f6fe0", ansi.Blue},
	HullLight: {"#8fc4ff", ansi.BrightBlue},
	Fire:      {"#ff5148", ansi.BrightRed},
	Burnt:     {"#5a0f14", ansi.Black},
	Wreck:     {"#a81f26", ansi.Red},
	Foam:      {"#ffffff", ansi.BrightWhite},
	Aim:       {"#ffe066", ansi.BrightYellow},
	Placed:    {"#cf3434", ansi.Red},

	Sky:       {"#1a1740", ansi.Black},
	Dusk:      {"#47285e", ansi.Black},
	Glow:      {"#a8475e", ansi.Magenta},
	Deep:      {"#0c4287", ansi.Blue},
	Steel:     {"#c3ccd9", ansi.White},
	SteelDark: {"#6f7c91", ansi.BrightBlack},
	Brass:     {"#e8b339", ansi.Yellow},

	Wood:     {"#7a4f26", ansi.Black},
	WoodAlt:  {"#87592c", ansi.Black},
	PinWhite: {"#fdfaf2", ansi.BrightWhite},
	PinRed:   {"#e8332e", ansi.BrightRed},
	Shadow:   {"#4a2e14", ansi.BrightBlack},

	Sunset1: {"#ffe066", ansi.BrightYellow},
	Sunset2: {"#ffb347", ansi.BrightYellow},
	Sunset3: {"#ff7f5c", ansi.BrightRed},
	Sunset4: {"#f5568f", ansi.BrightMagenta},
	Sunset5: {"#b45cf0", ansi.Magenta},
}

var lightChanges = map[Color]shade{
	Muted:     {"#5b6473", ansi.BrightBlack},
	Border:    {"#98a1b1", ansi.BrightBlack},
	Accent:    {"#005fb8", ansi.Blue},
	Gold:      {"#9a5b00", ansi.Magenta},
	Good:      {"#16753a", ansi.Green},
	Bad:       {"#c4161c", ansi.Red},
	Stripe:    {"#eef0f4", unpainted},
	Highlight: {"#d8ebff", unpainted},

	Sunset1: {"#e09a00", ansi.Yellow},
	Sunset2: {"#ec7612", ansi.Red},
	Sunset3: {"#e64f33", ansi.Red},
	Sunset4: {"#d42f72", ansi.Magenta},
	Sunset5: {"#8c35d0", ansi.Magenta},
}

// Sunset is the run of colours on banners, top to bottom.
var Sunset = []Color{Sunset1, Sunset2, Sunset3, Sunset4, Sunset5}
