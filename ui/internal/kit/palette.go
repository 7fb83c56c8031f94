package kit

import "github.com/charmbracelet/x/ansi"

// Color names a colour by what it is used for. The palette below is the only place
// where a Color is given its actual value.
type Color uint8

// The colours of text. Pictures are made of a [Material] instead.
const (
	None Color = iota // The terminal's default colour.

	Muted
	Border
	Accent
	Gold
	Good
	Bad
	Stripe
	// Card is behind a frame of the scoresheet, and CardBox behind its corner box.
	Card
	CardBox
	Highlight

	Ripple

	player1
	player2
	player3
	player4
	player5
	player6
	player7
	player8
	player9
	player10

	colorCount
)

// paletteEntry is a colour for each kind of terminal: true colour, 256 colours and 16. The
// last two are listed, because the nearest match would turn navy into teal and red into orange.
type paletteEntry struct {
	hex     string
	indexed ansi.IndexedColor
	basic   ansi.BasicColor
}

// asIndexed, in place of a hex colour, says to use the indexed colour even on a true-colour
// terminal. It is for what is redrawn each time the cursor moves, since an index takes half
// the bytes to send.
const asIndexed = ""

// terminalDefault, in place of a basic colour, leaves a 16-colour terminal in its default colour.
const terminalDefault ansi.BasicColor = 255

// darkPalette has every colour, as drawn on a dark background.
var darkPalette = [colorCount]paletteEntry{
	Muted:     {"#939db0", 247, ansi.White},
	Border:    {"#566178", 240, ansi.BrightBlack},
	Accent:    {asIndexed, 81, ansi.BrightCyan},
	Gold:      {asIndexed, 221, ansi.BrightYellow},
	Good:      {"#69db8b", 78, ansi.BrightGreen},
	Bad:       {"#ff6b6b", 203, ansi.BrightRed},
	Stripe:    {"#1b1f27", 234, terminalDefault},
	Card:      {asIndexed, 235, terminalDefault},
	CardBox:   {asIndexed, 238, terminalDefault},
	Highlight: {"#1d3450", 236, terminalDefault},

	Ripple: {asIndexed, 32, ansi.Cyan},

	player1:  {asIndexed, 45, ansi.BrightCyan},
	player2:  {asIndexed, 213, ansi.BrightMagenta},
	player3:  {asIndexed, 215, ansi.Yellow},
	player4:  {asIndexed, 155, ansi.Green},
	player5:  {asIndexed, 141, ansi.BrightBlue},
	player6:  {asIndexed, 43, ansi.Cyan},
	player7:  {asIndexed, 217, ansi.Magenta},
	player8:  {asIndexed, 111, ansi.White},
	player9:  {asIndexed, 187, ansi.BrightYellow},
	player10: {asIndexed, 195, ansi.BrightWhite},
}

// lightOverrides replace entries of darkPalette on a light background.
var lightOverrides = map[Color]paletteEntry{
	Muted:     {"#5b6473", 241, ansi.BrightBlack},
	Border:    {"#98a1b1", 247, ansi.BrightBlack},
	Accent:    {"#005fb8", 25, ansi.Blue},
	Gold:      {"#9a5b00", 130, ansi.Magenta},
	Good:      {"#16753a", 28, ansi.Blue},
	Bad:       {"#c4161c", 160, ansi.Red},
	Stripe:    {"#eef0f4", 255, terminalDefault},
	Card:      {asIndexed, 255, terminalDefault},
	CardBox:   {asIndexed, 252, terminalDefault},
	Highlight: {"#d8ebff", 195, terminalDefault},

	player1:  {asIndexed, 31, ansi.Blue},
	player2:  {asIndexed, 163, ansi.Magenta},
	player3:  {asIndexed, 166, ansi.Red},
	player4:  {asIndexed, 64, ansi.Green},
	player5:  {asIndexed, 92, ansi.BrightBlue},
	player6:  {asIndexed, 30, ansi.Cyan},
	player7:  {asIndexed, 131, ansi.BrightMagenta},
	player8:  {asIndexed, 61, ansi.BrightBlack},
	player9:  {asIndexed, 94, ansi.Yellow},
	player10: {asIndexed, 238, ansi.Black},
}

// colorBlindOverrides replace entries of the other palettes for colour-blind players. They set
// blue against orange where the others set green against red.
var colorBlindOverrides = map[Color]darkAndLight{
	Good: {
		dark:  paletteEntry{"#6fb8ff", 75, ansi.BrightBlue},
		light: paletteEntry{"#0b57c2", 26, ansi.Blue},
	},
	Bad: {
		dark:  paletteEntry{"#ff8c2e", 208, ansi.BrightMagenta},
		light: paletteEntry{"#b84a00", 166, ansi.Magenta},
	},
	Gold: {
		dark:  paletteEntry{"#fff275", 228, ansi.BrightYellow},
		light: paletteEntry{"#3d3200", 236, ansi.Black},
	},
	Accent: {
		dark:  paletteEntry{"#c9e9ff", 153, ansi.BrightCyan},
		light: paletteEntry{"#1d2f8f", 18, ansi.Blue},
	},
}

// darkAndLight is a colour for each kind of background.
type darkAndLight struct{ dark, light paletteEntry }

// Players has a colour for each player, indexed by seat. The player's name is always
// shown too, so that nothing depends on colour alone.
var Players = []Color{player1, player2, player3, player4, player5, player6, player7, player8, player9, player10}
