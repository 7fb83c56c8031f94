package draw

import (
	"math"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// mark is something that lies within one cell.
type mark uint8

const (
	missMark mark = iota
	latestMissMark
	hitMark
	latestHitMark
	damageMark
	latestDamageMark
	emberMark
	ownEmberMark
	debrisMark
	aimedMark
	clashMark
)

// scene returns the mark with the middle of its cell at 0, 0, and a cell 1 across.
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
		case emberMark, ownEmberMark:
			return toneIf(math.Hypot(x-pixel/2*float64(1-scale%2), y+pixel/2*float64(1-scale%2)) < max(0.1, pixel/2), emberOf(m), 0.1)
		case debrisMark:
			return toneIf(max(math.Abs(x+y), math.Abs(x-y)) < 0.55, kit.Rust, 0.55-0.5*(x+y))
		case aimedMark:
			return toneIf(min(math.Abs(x), math.Abs(y)) < max(0.13, 0.55*pixel) && r < max(0.34, 1.2*pixel), kit.Chosen, 0.6)
		default:
			return toneIf(math.Abs(math.Abs(x)-math.Abs(y)) < 0.75*pixel, kit.Blaze, 0.5)
		}
	}
}

func emberOf(m mark) kit.Material {
	if m == ownEmberMark {
		return kit.Blaze
	}
	return kit.Flame
}

func toneIf(there bool, material kit.Material, light float64) art.Tone {
	if !there {
		return art.Tone{}
	}
	return art.Tone{Material: material, Light: light}
}

func ringTone(x, y, pixel, light float64) art.Tone {
	if pixel == 1.0/4 {
		x, y = x+pixel/2, y-pixel/2 // It needs a pixel for its middle, and a gap to the next.
	}
	r, outer := math.Hypot(x, y), max(0.33, 1.3*pixel)
	return toneIf(r < outer && r > outer-0.9*pixel, kit.Spray, light)
}

// fireTone is white at its heart, with ragged tongues.
func fireTone(x, y, radius float64, material kit.Material) art.Tone {
	reach := radius * (0.92 + 0.14*math.Sin(5*math.Atan2(y, x)+1))
	r := math.Hypot(x, y) / reach
	return toneIf(r < 1, material, 1.12-1.0*r)
}

// scene returns a burst about the middle of its cell, and how many cells it reaches.
func (b Burst) scene(material kit.Material, pixel float64) (_ art.Scene, reach float64) {
	if b.Outcome == battleship.Miss {
		return splashScene(b.Progress, pixel), 1.3
	}
	return blastScene(b.Progress, material, pixel), 1.8
}

// splashScene is a plume that falls back, and rings that spread from it and fade.
func splashScene(progress, pixel float64) art.Scene {
	return func(x, y float64) art.Tone {
		r := math.Hypot(x, y)
		if plume := 0.55 * math.Sin(math.Pi*min(progress*1.5+0.2, 1)); r < plume {
			return art.Tone{Material: kit.Spray, Light: 1.1 - 0.5*r/plume}
		}
		for _, radius := range []float64{0.3 + progress, 1.4*progress - 0.7} {
			if radius > 0.2 && math.Abs(r-radius) < 0.5*pixel {
				return art.Tone{Material: kit.Spray, Light: 0.85 - 0.75*progress}
			}
		}
		return art.Tone{}
	}
}

// blastScene is a fireball that throws sparks, and shrinks into smoke.
func blastScene(progress float64, material kit.Material, pixel float64) art.Scene {
	const sparks = 9
	radius := 0.5 + 0.65*math.Sin(math.Pi*math.Sqrt(progress))
	return func(x, y float64) art.Tone {
		if tone := fireTone(x, y, radius, material); tone.Material != kit.Nothing {
			tone.Light += 0.5 * (1 - 2*min(progress, 0.5))
			return tone
		}
		r, turn := math.Hypot(x, y), math.Atan2(y, x)/(2*math.Pi)*sparks
		ray := math.Round(turn)
		flown := 0.6 + progress*(0.6+0.6*art.Noise(int(ray), 1))
		if progress < 0.85 && math.Hypot(r-flown, (turn-ray)*2*math.Pi/sparks*r) < 0.65*pixel {
			return art.Tone{Material: material, Light: 1 - progress}
		}
		return toneIf(progress > 0.4 && progress < 0.9 && math.Hypot(x-0.5*progress, y+0.7*progress) < 0.45, kit.Smoke, 0.9-0.6*progress)
	}
}
