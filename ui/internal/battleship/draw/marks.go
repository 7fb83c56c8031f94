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

// scene returns the mark, measured in cells from the middle of its cell.
func (m mark) scene(scale Scale) art.Scene {
	pixel := 1 / float64(scale)
	return func(x, y float64) art.Tone {
		r := math.Hypot(x, y)
		switch m {
		case missMark:
			if scale < 4 {
				return toneIf(r < pixel/2, kit.Spray, 0.3) // Rings this small would run together.
			}
			return ringTone(x, y, pixel, 0.16)
		case latestMissMark:
			return ringTone(x, y, pixel, 0.58)
		case hitMark:
			return fireTone(x, y, 0.44, kit.Flame)
		case latestHitMark:
			return fireTone(x, y, 0.6, kit.Flame)
		case damageMark:
			return fireTone(x, y, 0.44, kit.Blaze)
		case latestDamageMark:
			return fireTone(x, y, 0.6, kit.Blaze)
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

// emberTone returns the tone at a point of a small, dark dot.
func emberTone(x, y float64, scale Scale, material kit.Material) art.Tone {
	pixel := 1 / float64(scale)
	if scale%2 == 0 {
		x, y = x-pixel/2, y+pixel/2 // The cell has no middle pixel, so the dot moves onto a neighbouring one.
	}
	return toneIf(math.Hypot(x, y) < max(0.1, pixel/2), material, 0.1)
}

// ringTone returns the tone at a point of a ring of spray.
func ringTone(x, y, pixel, light float64) art.Tone {
	if pixel == 1.0/4 {
		x, y = x+pixel/2, y-pixel/2 // The ring needs a pixel for its middle, and a gap before the next ring.
	}
	r := math.Hypot(x, y)
	outer := max(0.33, 1.3*pixel)
	return toneIf(r < outer && r > outer-0.9*pixel, kit.Spray, light)
}

// fireTone returns the tone at a point of a fire, which is white at its centre and has a ragged edge.
func fireTone(x, y, radius float64, material kit.Material) art.Tone {
	reach := radius * (0.92 + 0.14*math.Sin(5*math.Atan2(y, x)+1))
	r := math.Hypot(x, y) / reach
	return toneIf(r < 1, material, 1.12-r)
}
