package draw

import (
	"math"

	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// mark is a small picture that lies within one cell.
type mark uint8

const (
	missMark mark = iota
	latestMissMark
	hitMark
	latestHitMark
	damageMark // A hit on the viewer's own ship.
	latestDamageMark
	emberMark // A hit on a ship that has sunk.
	ownEmberMark
	debrisMark
	aimedMark // A cell chosen for a salvo.
	clashMark
)

// hitStyle is how hits are painted on one board.
type hitStyle struct {
	hit, latestHit, ember mark
	fire                  kit.Material
}

var (
	enemyHitStyle = hitStyle{hit: hitMark, latestHit: latestHitMark, ember: emberMark, fire: kit.Flame}
	ownHitStyle   = hitStyle{hit: damageMark, latestHit: latestDamageMark, ember: ownEmberMark, fire: kit.Blaze}
)

// tinyMark is a mark on a cell that is one line high.
type tinyMark struct {
	chars           string
	ink, background art.Tone
}

var (
	whiteTone = art.Tone{Material: kit.Ivory, Light: 1}
	blackTone = art.Tone{Material: kit.Metal}
	triedTone = art.Tone{Material: kit.Depths, Light: 0.4}
	wreckTone = art.Tone{Material: kit.Rust, Light: 0.4}
)

var tinyMarks = [...]tinyMark{
	missMark:         {"· ", whiteTone, triedTone},
	latestMissMark:   {"()", whiteTone, triedTone},
	hitMark:          {"><", blackTone, art.Tone{Material: kit.Flame, Light: 0.3}},
	latestHitMark:    {"><", blackTone, art.Tone{Material: kit.Flame, Light: 0.7}},
	damageMark:       {"><", whiteTone, art.Tone{Material: kit.Blaze, Light: 0.25}},
	latestDamageMark: {"><", blackTone, art.Tone{Material: kit.Blaze, Light: 0.65}},
	emberMark:        {"><", art.Tone{Material: kit.Flame, Light: 0.25}, wreckTone},
	ownEmberMark:     {"><", art.Tone{Material: kit.Blaze, Light: 0.65}, wreckTone},
	debrisMark:       {"··", art.Tone{Material: kit.Flame, Light: 0.25}, wreckTone},
	aimedMark:        {"++", blackTone, art.Tone{Material: kit.Selection, Light: 0.6}},
	clashMark:        {"!!", whiteTone, art.Tone{Material: kit.Blaze, Light: 0.5}},
}

// scene returns the mark, measured in cells from the middle of its cell.
func (m mark) scene(scale Scale) art.Scene {
	pixel := 1 / float64(scale)
	return func(x, y float64) art.Tone {
		r := math.Hypot(x, y)
		switch m {
		case missMark:
			return missTone(x, y, scale, 0.3)
		case latestMissMark:
			return missTone(x, y, scale, 0.78)
		case hitMark:
			return hitTone(x, y, scale, kit.Flame, false)
		case latestHitMark:
			return hitTone(x, y, scale, kit.Flame, true)
		case damageMark:
			return hitTone(x, y, scale, kit.Blaze, false)
		case latestDamageMark:
			return hitTone(x, y, scale, kit.Blaze, true)
		case emberMark:
			return emberTone(x, y, scale, kit.Flame)
		case ownEmberMark:
			return emberTone(x, y, scale, kit.Blaze)
		case debrisMark:
			inDiamond := max(math.Abs(x+y), math.Abs(x-y)) < 0.55
			return toneIf(inDiamond, kit.Rust, 0.55-0.5*(x+y))
		case aimedMark:
			onAxis := min(math.Abs(x), math.Abs(y)) < max(0.13, 0.55*pixel)
			return toneIf(onAxis && r < max(0.34, 1.2*pixel), kit.Selection, 0.6)
		default: // clashMark
			onDiagonal := math.Abs(math.Abs(x)-math.Abs(y)) < 0.75*pixel
			return toneIf(onDiagonal, kit.Blaze, 0.5)
		}
	}
}

// toneIf returns a tone if a point is inside a shape, and the clear tone otherwise.
func toneIf(inside bool, material kit.Material, light float64) art.Tone {
	if !inside {
		return art.Tone{}
	}
	return art.Tone{Material: material, Light: light}
}

// inMiddle reports whether a point is in the square that takes the middle half of a cell's width.
func inMiddle(x, y float64) bool { return max(math.Abs(x), math.Abs(y)) < 0.25 }

// emberTone returns the tone at a point of a small, dark dot.
func emberTone(x, y float64, scale Scale, material kit.Material) art.Tone {
	if scale <= maxFlatScale {
		return toneIf(inMiddle(x, y), material, 0.1)
	}
	return toneIf(math.Hypot(x, y) < 0.15, material, 0.1)
}

// missTone returns the tone at a point of a ring of spray, or of a square where a ring would be ragged.
func missTone(x, y float64, scale Scale, light float64) art.Tone {
	if scale <= maxFlatScale {
		return toneIf(inMiddle(x, y), kit.Spray, light)
	}
	const outer = 0.33
	r := math.Hypot(x, y)
	return toneIf(r < outer && r > outer-0.9/float64(scale), kit.Spray, light)
}

// hitTone returns the tone at a point of the fire on a hit. The latest is larger or, in flat tones, brighter.
func hitTone(x, y float64, scale Scale, material kit.Material, isLatest bool) art.Tone {
	if scale > maxFlatScale {
		return fireTone(x, y, kit.If(isLatest, 0.6, 0.44), material)
	}
	if inMiddle(x, y) {
		return art.Tone{Material: material, Light: kit.If(isLatest, 1, 0.7)}
	}
	return toneIf(math.Hypot(x, y) < 0.5, material, kit.If(isLatest, 0.45, 0.25))
}

// fireTone returns the tone at a point of a fire, which is white at its centre and has a ragged edge.
func fireTone(x, y, radius float64, material kit.Material) art.Tone {
	reach := radius * (0.92 + 0.14*math.Sin(5*math.Atan2(y, x)+1))
	r := math.Hypot(x, y) / reach
	return toneIf(r < 1, material, 1.12-r)
}
