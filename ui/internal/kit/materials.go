package kit

import (
	"image/color"

	"github.com/charmbracelet/x/ansi"
)

// Material is what something in a picture is made of. A [Color] is a single colour,
// whereas a material has a ramp of shades from dark to light.
type Material uint8

// The materials. Nothing is transparent.
const (
	Nothing Material = iota

	// Sea is water that has not been fired at, and Depths is water that has.
	Sea
	Depths
	Spray
	Metal
	Planks
	Tarmac
	Rubber
	Rust
	// Flame is the player's own hit, which is good news. Blaze is damage to the player.
	Flame
	Blaze
	Smoke
	// Selection marks what the player has selected or is aiming at.
	Selection
	// Heat is for a heat map of the odds of a hit.
	Heat
	Dawn
	Storm

	Maple
	Ivory
	Crimson
	Resin
	Plastic
	Oil
	Night

	materialCount
)

// ramp is the shades of a material, from dark to light.
type ramp struct {
	// stops are the 0xRRGGBB colours of a smooth gradient, for true colour.
	stops []uint32
	// indexed are the shades for a terminal of 256 colours. They are listed separately,
	// because the nearest match to each stop would turn the sea green and wood salmon.
	indexed []ansi.IndexedColor
}

// indices keeps the lines of the tables below short.
type indices = []ansi.IndexedColor

// darkRamps has the ramp of every material, as drawn on a dark background.
var darkRamps = [materialCount]ramp{
	Sea:       {[]uint32{0x0b3568, 0x14549c, 0x3f8fd9}, indices{19, 25, 25, 26, 26, 33}},
	Depths:    {[]uint32{0x020a1a, 0x061a38, 0x0d3260}, indices{17, 17, 18}},
	Spray:     {[]uint32{0x1d5794, 0x5b9bd3, 0xf2fbff}, indices{25, 32, 74, 153, 231}},
	Metal:     {[]uint32{0x1b222c, 0x8592a3, 0xf7fafc}, indices{234, 237, 240, 243, 246, 249, 252, 255}},
	Planks:    {[]uint32{0x6b5335, 0xb8976a, 0xe5cfa6}, indices{94, 137, 180, 187}},
	Tarmac:    {[]uint32{0x2b3038, 0x565e6a, 0x8d96a3}, indices{236, 238, 240, 242, 245}},
	Rubber:    {[]uint32{0x10201f, 0x3f6b66, 0xa5d2c8}, indices{233, 23, 66, 109, 152}},
	Rust:      {[]uint32{0x140c0a, 0x4f3328, 0xa06a48}, indices{233, 235, 237, 239, 241, 137}},
	Flame:     {[]uint32{0xc95c00, 0xffb41f, 0xfffbd6}, indices{166, 208, 214, 220, 230}},
	Blaze:     {[]uint32{0x8f0f18, 0xff3324, 0xffc9a3}, indices{124, 160, 196, 203, 216}},
	Smoke:     {[]uint32{0x15171c, 0x4a4e57, 0x9a9ea6}, indices{234, 237, 240, 245}},
	Selection: {[]uint32{0x14663f, 0x3fd68a, 0xe1fff0}, indices{22, 35, 78, 121, 194}},
	Heat:      {[]uint32{0x0f3d66, 0x157a7a, 0x59b05a, 0xe3e35b}, indices{24, 30, 36, 71, 185}},
	Dawn: {
		[]uint32{0x120f3a, 0x4b2a78, 0xc2507a, 0xffa45c, 0xffe9a8},
		indices{17, 17, 54, 90, 132, 168, 209, 216, 223},
	},
	Storm: {[]uint32{0x08090d, 0x262a35, 0x6e3434}, indices{232, 233, 234, 235, 236, 52}},

	Maple:   {[]uint32{0x6b4420, 0xd49c58, 0xffeac2}, indices{94, 94, 137, 137, 179, 180, 180, 223, 223}},
	Ivory:   {[]uint32{0x3d3f45, 0xb9b8b4, 0xffffff}, indices{238, 243, 248, 252, 255, 231}},
	Crimson: {[]uint32{0x6e0a10, 0xd91c24, 0xff6b63}, indices{88, 124, 160, 196}},
	Resin:   {[]uint32{0x07144a, 0x2563e0, 0x6fa8ff, 0xf0f6ff}, indices{17, 19, 20, 26, 27, 33, 75, 153, 231}},
	Plastic: {[]uint32{0x4a0733, 0xd6267f, 0xff79bb, 0xfff0f8}, indices{53, 89, 125, 162, 198, 205, 218, 231}},
	Oil:     {[]uint32{0x0b3f86, 0x2f8fc7, 0xb5d9c8}, indices{25, 25, 31, 32, 74, 110, 152}},
	Night:   {[]uint32{0x0c0820, 0x2a1250, 0x5e1d7a}, indices{232, 233, 17, 17, 53, 54}},
}

// lightRamps override darkRamps on a light background. The sea is pale there, so a ring
// of spray has to be darker than untried water, and a hull darker than usual.
var lightRamps = map[Material]ramp{
	Sea:       {[]uint32{0x7fb9dc, 0xb4dff2, 0xdcf3fb}, indices{110, 153, 153, 195, 195, 231}},
	Depths:    {[]uint32{0x1d4f80, 0x326a9e, 0x86b4d8}, indices{24, 24, 110}},
	Spray:     {[]uint32{0x86bede, 0x3f87bd, 0xffffff}, indices{110, 74, 32, 117, 231}},
	Metal:     {[]uint32{0x10151c, 0x66727f, 0xe9edf2}, indices{233, 235, 238, 241, 243, 246, 250, 254}},
	Flame:     {[]uint32{0xb04600, 0xff9d00, 0xfff3a6}, indices{130, 166, 208, 220, 229}},
	Selection: {[]uint32{0x0b4d2e, 0x1fa866, 0xc9f7df}, indices{22, 29, 35, 78, 157}},
	Heat:      {[]uint32{0xb0e0e6, 0x9be0b4, 0xbfe070, 0xffe14d}, indices{152, 158, 157, 191, 227}},
}

// colorBlindRamps override the others for colour-blind players, so that green is never set
// against red: Selection is blue, and Heat shows its level by lightness.
var colorBlindRamps = map[Material]ramp{
	Selection: {[]uint32{0x1b4f9e, 0x62b0ff, 0xe8f4ff}, indices{26, 33, 75, 117, 195}},
	Heat:      {[]uint32{0x55607a, 0x8a8a7a, 0xc2b565, 0xffec6b}, indices{60, 102, 144, 186, 227}},
}

// Shade is one shade of a material, both in true colour and as an index into the 256 colours.
type Shade struct {
	color.RGBA
	Index ansi.IndexedColor
	// AsIndexed says to use Index even on a true-colour terminal. It is set for what is
	// redrawn each time the cursor moves, since an index takes half the bytes to send.
	AsIndexed bool
}

const shadesPerRamp = 64

// shadeTable has every shade of every material, from dark to light.
type shadeTable [materialCount][shadesPerRamp]Shade

// Shade returns the shade of a material at a light level from 0, the darkest, to 1.
func (t *Theme) Shade(m Material, light float64) Shade {
	return t.shades()[m][Clamp(int(light*shadesPerRamp), shadesPerRamp)]
}

func (l Look) buildShadeTable() *shadeTable {
	var table shadeTable
	for m := Nothing + 1; m < materialCount; m++ {
		r := darkRamps[m]
		if override, found := lightRamps[m]; found && l.Light {
			r = override
		}
		if override, found := colorBlindRamps[m]; found && l.ColorBlind {
			r = override
		}
		for i := range table[m] {
			table[m][i] = r.at((float64(i) + 0.5) / shadesPerRamp)
			table[m][i].AsIndexed = m == Selection
		}
	}
	return &table
}

// at returns the ramp's shade at a light level from 0 up to, but not including, 1.
func (r ramp) at(light float64) Shade {
	position := light * float64(len(r.stops)-1)
	stop := int(position)
	from, to := r.stops[stop], r.stops[stop+1]
	fraction := position - float64(stop)
	channel := func(shift int) uint8 {
		a, b := float64(uint8(from>>shift)), float64(uint8(to>>shift))
		return uint8(a*(1-fraction) + b*fraction)
	}
	return Shade{
		RGBA:  color.RGBA{R: channel(16), G: channel(8), B: channel(0), A: 255},
		Index: r.indexed[int(light*float64(len(r.indexed)))],
	}
}
