package draw

import (
	"image"
	"math"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// Burst is one frame of the animation of a shot landing: a splash, a blast or a sinking.
type Burst struct {
	battleship.Shot
	// Progress runs from 0 to 1.
	Progress float64
	// Sinking is the ship that goes down, if the viewer knows where it lies.
	Sinking *battleship.Placement
}

// paint paints the burst on a picture. A sinking sets off one blast after another along the hull,
// outwards from the cell that was hit.
func (b Burst) paint(p boardPicture, fire kit.Material, v battleship.Variant) {
	if b.Sinking == nil {
		b.paintAt(p, b.Cell, fire)
		return
	}
	// Both are shares of the whole animation.
	const delayPerCell, blastDuration = 0.07, 0.4
	b.paintSinkingHull(p, v)
	for c := range b.Sinking.Cells().All() {
		rows, columns := c.Row()-b.Cell.Row(), c.Column()-b.Cell.Column()
		distance := float64(max(rows, -rows, columns, -columns))
		progress := (b.Progress - distance*delayPerCell) / blastDuration
		if progress < 1 {
			blast := Burst{Shot: b.Shot, Progress: max(progress, 0)}
			blast.paintAt(p, c, fire)
		}
	}
}

// paintSinkingHull paints the ship going under, stern first, in a ring of foam.
func (b Burst) paintSinkingHull(p boardPicture, v battleship.Variant) {
	ship := *b.Sinking
	length := float64(ship.Ship.Size())
	afloat := hullScene(v.Class(ship.Ship), ship.Down, Afloat, p.scale)
	// submerged is the share of the hull that is under water. It is negative until the ship starts to sink.
	submerged := (b.Progress - 0.45) / 0.5
	waterline := submerged * length
	scene := func(x, y float64) art.Tone {
		along, across := hullCoordinates(x, y, length, ship.Down)
		tone := afloat(x, y)
		switch {
		case tone.Material != kit.Nothing && along > waterline+0.3:
			return tone
		case tone.Material != kit.Nothing && along > waterline:
			return art.Tone{Material: kit.Spray, Light: 1}
		default:
			fromKeel := math.Hypot(max(0.5-along, along-length+0.5, 0), across)
			onFoam := submerged > 0 && math.Abs(fromKeel-0.6-1.2*submerged) < 0.5/float64(p.scale)
			return toneIf(onFoam, kit.Spray, 0.9-0.8*submerged)
		}
	}

	const foamReach = 2 // In cells beyond the ship's.
	cells := image.Rect(0, 0, ship.Ship.Size(), 1)
	if ship.Down {
		cells = image.Rect(0, 0, 1, ship.Ship.Size())
	}
	cells = cells.Inset(-foamReach)
	corner := p.corner(ship.Bow)
	area := image.Rectangle{Min: cells.Min.Mul(int(p.scale)), Max: cells.Max.Mul(int(p.scale))}
	p.Paint(area.Add(corner), 1, p.scale.toPixels(float64(corner.X), float64(corner.Y), scene))
}

// paintAt paints a splash or a blast centred on a cell.
func (b Burst) paintAt(p boardPicture, c battleship.Cell, fire kit.Material) {
	scene, reach := b.scene(fire, 1/float64(p.scale))
	area := p.area(c).Inset(-int(reach * float64(p.scale)))
	corner := p.corner(c)
	middle := float64(p.scale) / 2
	p.Paint(area, 1, p.scale.toPixels(float64(corner.X)+middle, float64(corner.Y)+middle, scene))
}

// scene returns the splash or the blast, measured in cells from the middle of its cell, and how
// many cells it reaches. The pixel is the size of one pixel, in cells.
func (b Burst) scene(material kit.Material, pixel float64) (_ art.Scene, reach float64) {
	if b.Outcome == battleship.Miss {
		return splashScene(b.Progress, pixel), 1.3
	}
	return blastScene(b.Progress, material, pixel), 1.8
}

// splashScene returns a plume that rises and falls back, with rings that spread from it and fade.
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

// blastScene returns a fireball that throws sparks, and shrinks into smoke.
func blastScene(progress float64, material kit.Material, pixel float64) art.Scene {
	const sparks = 9
	radius := 0.5 + 0.65*math.Sin(math.Pi*math.Sqrt(progress))
	return func(x, y float64) art.Tone {
		if tone := fireTone(x, y, radius, material); tone.Material != kit.Nothing {
			tone.Light += 0.5 * (1 - 2*min(progress, 0.5))
			return tone
		}
		// Each spark flies along a ray. The angle is in units of the gap between two rays.
		r := math.Hypot(x, y)
		angle := math.Atan2(y, x) / (2 * math.Pi) * sparks
		nearestRay := math.Round(angle)
		sparkDistance := 0.6 + progress*(0.6+0.6*art.Noise(int(nearestRay), 1))
		if progress < 0.85 && math.Hypot(r-sparkDistance, (angle-nearestRay)*2*math.Pi/sparks*r) < 0.65*pixel {
			return art.Tone{Material: material, Light: 1 - progress}
		}
		inSmoke := progress > 0.4 && progress < 0.9 && math.Hypot(x-0.5*progress, y+0.7*progress) < 0.45
		return toneIf(inSmoke, kit.Smoke, 0.9-0.6*progress)
	}
}

// drawGlyphs draws the burst as one of a sequence of signs. A sinking runs through the sequence
// three times, on every cell of the ship.
func (b Burst) drawGlyphs(g glyphGrid, hitInk kit.Ink) {
	cells := battleship.SetOf(b.Cell)
	repeats := 1.0
	if b.Sinking != nil {
		cells = b.Sinking.Cells()
		repeats = 3
	}
	ink, signs := hitInk, blastSigns
	if b.Outcome == battleship.Miss {
		ink = g.theme.Fg(kit.Accent) + kit.Bold
		signs = splashSigns
	}
	step := int(b.Progress * repeats * float64(len(signs)))
	g.drawSign(cells, ink, signs[step%len(signs)])
}
