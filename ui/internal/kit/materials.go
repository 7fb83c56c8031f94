package kit

import (
	"image/color"
	"math"
	"slices"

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
	Neon
	Sunset
	Gilt
	Leaf

	materialCount
)

// ramp is the shades of a material, from dark to light.
type ramp struct {
	// name is what a drawing calls the material.
	name string
	// stops are the 0xRRGGBB colours of a smooth gradient, for true colour.
	stops []uint32
	// indexed are the shades for a terminal of 256 colours. They are listed separately,
	// because the nearest match to each stop would turn the sea green and wood salmon.
	indexed indices
	// basic are the shades for a sketch, in 16 colours. A material that has none is left blank there,
	// as a backdrop should be.
	basic indices
}

// indices keeps the lines of the tables below short.
type indices = []ansi.IndexedColor

// Blank is the shade in a sketch that hides what is behind it, and shows nothing itself.
const Blank ansi.IndexedColor = 16

// darkRamps has the ramp of every material, as drawn on a dark background.
var darkRamps = [materialCount]ramp{
	Sea:    {"sea", []uint32{0x0b3568, 0x14549c, 0x3f8fd9}, indices{19, 25, 25, 26, 26, 33}, nil},
	Depths: {"depths", []uint32{0x020a1a, 0x061a38, 0x0d3260}, indices{17, 17, 18}, nil},
	Spray:  {"spray", []uint32{0x1d5794, 0x5b9bd3, 0xf2fbff}, indices{25, 32, 74, 153, 231}, indices{6}},
	Metal: {
		"metal", []uint32{0x1b222c, 0x8592a3, 0xf7fafc},
		indices{234, 237, 240, 243, 246, 249, 252, 255}, indices{Blank, 8, 7, 7},
	},
	Planks: {"planks", []uint32{0x6b5335, 0xb8976a, 0xe5cfa6}, indices{94, 137, 180, 187}, indices{3}},
	Tarmac: {"tarmac", []uint32{0x2b3038, 0x565e6a, 0x8d96a3}, indices{236, 238, 240, 242, 245}, indices{8}},
	Rubber: {"rubber", []uint32{0x10201f, 0x3f6b66, 0xa5d2c8}, indices{233, 23, 66, 109, 152}, indices{6}},
	Rust:   {"rust", []uint32{0x140c0a, 0x4f3328, 0xa06a48}, indices{233, 235, 237, 239, 241, 137}, indices{8}},
	Flame:  {"flame", []uint32{0xc95c00, 0xffb41f, 0xfffbd6}, indices{166, 208, 214, 220, 230}, indices{3, 11}},
	Blaze:  {"blaze", []uint32{0x8f0f18, 0xff3324, 0xffc9a3}, indices{124, 160, 196, 203, 216}, indices{9}},
	Smoke:  {"smoke", []uint32{0x15171c, 0x4a4e57, 0x9a9ea6}, indices{234, 237, 240, 245}, nil},
	Selection: {
		"selection", []uint32{0x14663f, 0x3fd68a, 0xe1fff0}, indices{22, 35, 78, 121, 194}, indices{10},
	},
	Heat: {"heat", []uint32{0x0f3d66, 0x157a7a, 0x59b05a, 0xe3e35b}, indices{24, 30, 36, 71, 185}, nil},
	Dawn: {
		"dawn", []uint32{0x120f3a, 0x4b2a78, 0xc2507a, 0xffa45c, 0xffe9a8},
		indices{17, 17, 54, 90, 132, 168, 209, 216, 223}, nil,
	},
	Storm: {"storm", []uint32{0x08090d, 0x262a35, 0x6e3434}, indices{232, 233, 234, 235, 236, 52}, nil},
	Maple: {"maple", []uint32{0x6b4420, 0xd49c58, 0xffeac2}, indices{94, 94, 137, 137, 179, 180, 180, 223, 223}, nil},
	Ivory: {
		"ivory", []uint32{0x3d3f45, 0xb9b8b4, 0xffffff},
		indices{238, 243, 248, 252, 255, 231}, indices{Blank, Blank, 15, 15, 15},
	},
	Crimson: {"crimson", []uint32{0x6e0a10, 0xd91c24, 0xff6b63}, indices{88, 124, 160, 196}, indices{9}},
	Resin: {
		"resin", []uint32{0x07144a, 0x2563e0, 0x6fa8ff, 0xf0f6ff},
		indices{17, 19, 20, 26, 27, 33, 75, 153, 231}, indices{12},
	},
	Plastic: {
		"plastic", []uint32{0x4a0733, 0xd6267f, 0xff79bb, 0xfff0f8},
		indices{53, 89, 125, 162, 198, 205, 218, 231}, indices{5},
	},
	Oil:   {"oil", []uint32{0x0b3f86, 0x2f8fc7, 0xb5d9c8}, indices{25, 25, 31, 32, 74, 110, 152}, indices{4, Blank}},
	Night: {"night", []uint32{0x05040f, 0x1d0f40, 0x5e1d7a}, indices{232, 233, 17, 17, 53, 54}, nil},
	Neon:  {"neon", []uint32{0x123a6e, 0x27b4f0, 0xd8f8ff}, indices{24, 31, 38, 81, 159}, nil},
	Sunset: {
		"sunset", []uint32{0xb45cf0, 0xf5568f, 0xff7f5c, 0xffb347, 0xffe066},
		indices{135, 205, 209, 215, 221}, indices{5, 13, 9, 11, 11},
	},
	Gilt: {"gilt", []uint32{0x5c3a06, 0xe0a92e, 0xfff4c2}, indices{94, 136, 178, 220, 229}, indices{3, 11}},
	Leaf: {"leaf", []uint32{0x0b3d17, 0x2fae3e, 0xd2f57a}, indices{22, 28, 34, 76, 155}, indices{2, 10}},
}

// lightRamps override darkRamps on a light background. The sea is pale there, so a ring
// of spray has to be darker than untried water, and a hull darker than usual.
var lightRamps = map[Material]ramp{
	Sea:    {stops: []uint32{0x7fb9dc, 0xb4dff2, 0xdcf3fb}, indexed: indices{110, 153, 153, 195, 195, 231}},
	Depths: {stops: []uint32{0x1d4f80, 0x326a9e, 0x86b4d8}, indexed: indices{24, 24, 110}},
	Spray:  {stops: []uint32{0x86bede, 0x3f87bd, 0xffffff}, indexed: indices{110, 74, 32, 117, 231}},
	Metal: {
		stops:   []uint32{0x10151c, 0x66727f, 0xe9edf2},
		indexed: indices{233, 235, 238, 241, 243, 246, 250, 254},
	},
	Flame:     {stops: []uint32{0xb04600, 0xff9d00, 0xfff3a6}, indexed: indices{130, 166, 208, 220, 229}},
	Selection: {stops: []uint32{0x0b4d2e, 0x1fa866, 0xc9f7df}, indexed: indices{22, 29, 35, 78, 157}},
	Sunset:    {stops: []uint32{0x8c35d0, 0xd42f72, 0xe64f33, 0xe09a00}, indexed: indices{92, 161, 160, 166, 172}},
	Heat:      {stops: []uint32{0xb0e0e6, 0x9be0b4, 0xbfe070, 0xffe14d}, indexed: indices{152, 158, 157, 191, 227}},
}

// colorBlindRamps override the others for colour-blind players, so that green is never set
// against red: Selection is blue, and Heat shows its level by lightness.
var colorBlindRamps = map[Material]ramp{
	Selection: {stops: []uint32{0x1b4f9e, 0x62b0ff, 0xe8f4ff}, indexed: indices{26, 33, 75, 117, 195}},
	Heat:      {stops: []uint32{0x55607a, 0x8a8a7a, 0xc2b565, 0xffec6b}, indexed: indices{60, 102, 144, 186, 227}},
}

// MaterialNamed returns the material that a drawing means by a name, or Nothing.
func MaterialNamed(name string) Material {
	return Material(max(slices.IndexFunc(darkRamps[:], func(r ramp) bool { return r.name == name }), 0))
}

// Shade is one shade of a material, both in true colour and as an index into the 256 colours.
type Shade struct {
	color.RGBA
	Index ansi.IndexedColor
}

const shadesPerRamp = 256

// shadeTable has every shade of every material, from dark to light.
type shadeTable [materialCount][shadesPerRamp]Shade

// Shade returns the shade of a material at a light level from 0, the darkest, to 1.
func (t *Theme) Shade(m Material, light float64) Shade {
	return t.shades[m][Clamp(int(light*shadesPerRamp), shadesPerRamp)]
}

// rampOf returns a material's ramp for this background, colour vision and terminal.
func (l Look) rampOf(m Material) ramp {
	r := darkRamps[m]
	if override, found := lightRamps[m]; found && l.Light {
		r = override
	}
	if override, found := colorBlindRamps[m]; found && l.ColorBlind {
		r = override
	}
	if !l.HasPictures() {
		r.indexed = darkRamps[m].basic
	}
	return r
}

func (l Look) buildShadeTable() (table shadeTable) {
	for m := Nothing + 1; m < materialCount; m++ {
		r := l.rampOf(m)
		for i := range table[m] {
			shade := r.at((float64(i) + 0.5) / shadesPerRamp)
			// A sketch has no backdrop, so its whites would vanish on a light background.
			if basic := ansi.BasicColor(shade.Index); l.Light && (basic == ansi.White || basic == ansi.BrightWhite) {
				shade.Index = ansi.IndexedColor(ansi.BrightBlack)
			}
			table[m][i] = shade
		}
	}
	return table
}

// at returns the ramp's shade at a light level from 0 up to, but not including, 1.
func (r ramp) at(light float64) Shade {
	// Finer steps could not be seen, and each colour in a picture takes time to encode and to send.
	const stepsBetweenStops = 20
	position := (math.Floor(light*float64(len(r.stops)-1)*stepsBetweenStops) + 0.5) / stepsBetweenStops
	stop := int(position)
	from, to := r.stops[stop], r.stops[stop+1]
	fraction := position - float64(stop)
	channel := func(shift int) uint8 {
		a, b := float64(uint8(from>>shift)), float64(uint8(to>>shift))
		return uint8(a*(1-fraction) + b*fraction)
	}
	shade := Shade{RGBA: color.RGBA{R: channel(16), G: channel(8), B: channel(0), A: 255}, Index: Blank}
	if r.indexed != nil {
		shade.Index = r.indexed[int(light*float64(len(r.indexed)))]
	}
	return shade
}
