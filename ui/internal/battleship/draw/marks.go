package draw

import (
	"cmp"
	"math"

	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// mark is a small picture on one cell.
type mark struct {
	kind markKind
	// fire is the material of a hit or an ember, which tells good news from damage.
	fire     kit.Material
	isLatest bool
}

type markKind uint8

const (
	missMark markKind = iota
	hitMark
	emberMark // A hit on a ship that has sunk.
	debrisMark
	aimedMark // A cell chosen for a salvo.
	clashMark
	cursorMark
)

var (
	whiteTone = art.Tone{Material: kit.Ivory, Light: 1}
	blackTone = art.Tone{Material: kit.Metal}
	triedTone = art.Tone{Material: kit.Depths, Light: 0.4}
)

// layers returns the scenes that make the mark, the hindmost first. They are measured in cells from the
// middle of its cell, and reach no further than the middles of the next.
func (m mark) layers(pixel pixelSize) []art.Scene {
	switch {
	case pixel.isTiny():
		return []art.Scene{m.tinyTone}
	case pixel.isFine() && m.kind == hitMark:
		size := kit.If(m.isLatest, 0.85, 0.68)
		plume := art.Scene(smoke).At(0, 0, size)
		return []art.Scene{glow(m.fire).At(0, 0, size), plume, flames(m.fire).At(0, 0.02, size)}
	case pixel.isFine() && m.kind == emberMark:
		return []art.Scene{glow(m.fire).At(0, 0, 0.3), flames(m.fire).At(0, 0, 0.25)}
	case pixel.isFine() && m.kind == missMark:
		return []art.Scene{m.foamTone}
	}
	return []art.Scene{func(x, y float64) art.Tone { return m.plainTone(x, y, pixel) }}
}

// tinyTone colours a whole cell. A miss is only the dark water, with a fleck of spray if it is the latest.
func (m mark) tinyTone(x, y float64) art.Tone {
	switch {
	case max(math.Abs(x), math.Abs(y)) > 0.5:
		return art.Tone{}
	case m.kind == missMark:
		return art.ToneIf(m.isLatest && x*y > 0, kit.Spray, 0.78)
	case m.kind == hitMark:
		return art.Tone{Material: m.fire, Light: kit.If(m.isLatest && x*y > 0, 0.9, 0.5)}
	case m.kind == aimedMark:
		return art.Tone{Material: kit.Selection, Light: 0.6}
	}
	return art.ToneIf(x*y > 0, kit.If(m.kind == debrisMark, kit.Rust, cmp.Or(m.fire, kit.Blaze)), 0.05)
}

// plainTone returns the tone at a point of the mark in its simplest shape.
func (m mark) plainTone(x, y float64, pixel pixelSize) art.Tone {
	fromMiddle, thin := art.Length(x, y), float64(pixel)
	nearer, further := min(math.Abs(x), math.Abs(y)), max(math.Abs(x), math.Abs(y))
	inMiddle := further < 0.25
	switch m.kind {
	case missMark: // A ring would be ragged in flat tones.
		onRing := fromMiddle < 0.33 && fromMiddle > 0.33-0.9*thin
		return art.ToneIf(kit.If(pixel.isFlat(), inMiddle, onRing), kit.Spray, kit.If(m.isLatest, 0.95, 0.55))
	case hitMark:
		if !pixel.isFlat() {
			return fireTone(x, y, kit.If(m.isLatest, 0.6, 0.44), m.fire)
		}
		return art.ToneIf(fromMiddle < 0.5, m.fire, kit.If(inMiddle, 0.7, 0.25)+kit.If(m.isLatest, 0.25, 0))
	case emberMark:
		return art.ToneIf(kit.If(pixel.isFlat(), inMiddle, fromMiddle < 0.15), m.fire, 0.1)
	case debrisMark:
		return art.ToneIf(nearer+further < 0.55, kit.Rust, 0.55-0.5*(x+y))
	case aimedMark:
		return art.ToneIf(nearer < max(0.08, 0.55*thin) && fromMiddle < max(0.34, 1.2*thin), kit.Selection, 0.6)
	case clashMark:
		return art.ToneIf(further-nearer < max(0.12, 0.75*thin) && further < 0.4, kit.Blaze, 0.5)
	default: // The cursor is four corners, with a dark edge that sets them off from fire and from pale water.
		onCorner := nearer > 0.2 && further > 0.39 && further < 0.47
		return art.ToneIf(nearer > 0.17 && further > 0.36 && further < 0.495, kit.Ivory, kit.If(onCorner, 1.0, 0))
	}
}

// foamTone returns the tone at a point of a miss: a patch of foam within a ring of it.
func (m mark) foamTone(x, y float64) art.Tone {
	fromMiddle := art.Length(x, y) + 0.05*(art.Ripple(9*x+20, 9*y+20)-0.5)
	foam := max(art.Blend(fromMiddle, 0.16, 0.1), 0.75*art.Blend(math.Abs(fromMiddle-0.3), 0.06, 0.01))
	return art.Tone{Material: kit.Spray, Light: kit.If(m.isLatest, 1, 0.78), Fade: 1 - foam}
}

// glow returns the light of a fire, out to a radius of 1.
func glow(fire kit.Material) art.Scene {
	return func(x, y float64) art.Tone {
		return art.Tone{Material: fire, Light: 0.3, Fade: 0.25 + 0.75*art.Blend(art.Length(x, y), 0.2, 1)}
	}
}

// flames returns a fire whose tongues reach up to about 1 from its middle.
func flames(fire kit.Material) art.Scene {
	return func(x, y float64) art.Tone {
		tongues := art.Ripple(7*x+30, 2.2*y+30)
		heat := 1 - art.Length(1.9*x, kit.If(y < 0.15, 1.1, 2.6)*(y-0.15)) + (0.55-0.5*y)*(tongues-0.5)
		return art.Tone{Material: fire, Light: 1.15 * heat, Fade: art.Blend(heat, 0.14, 0)}
	}
}

// smoke returns the tone of a plume that drifts up and to the right from a fire.
func smoke(x, y float64) art.Tone {
	fromAxis, along := art.FromSegment(x, y, 0, -0.2, 0.55, -0.75)
	billow := art.Ripple(5*x+9, 5*y+9)
	thickness := art.Blend(fromAxis+0.2*billow, 0.38+0.12*along, 0.1)
	return art.Tone{Material: kit.Smoke, Light: 0.25 + 0.5*along + 0.25*billow, Fade: 1 - thickness*(0.95-0.35*along)}
}

// fireTone returns the tone at a point of a fireball, which is white at its centre and has a ragged edge.
func fireTone(x, y, radius float64, material kit.Material) art.Tone {
	heat := 1 - art.Length(x, y)/radius + 0.36*(art.Ripple(3*x/radius+9, 3*y/radius+9)-0.5)
	return art.Tone{Material: material, Light: 0.12 + heat, Fade: art.Blend(heat, 0.1, -0.1)}
}
