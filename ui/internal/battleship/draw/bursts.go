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
	sinking := hull{ship: v.Class(ship.Ship), down: ship.Down}
	length := float64(ship.Ship.Size())
	afloat := sinking.scene(p.pixel)
	// submerged is the share of the hull that is under water. It is negative until the ship starts to sink.
	submerged := (b.Progress - 0.4) / 0.55
	scene := art.Scene(func(x, y float64) art.Tone {
		along, across := sinking.coordinates(x, y)
		aboveWater := along - submerged*(length+0.5) + 0.3*art.Ripple(5*across+9, 9*submerged+9)
		tone := afloat(x, y)
		switch {
		case tone.Material != kit.Nothing && aboveWater > 0.3:
			return tone
		case tone.Material != kit.Nothing:
			return art.Tone{Material: kit.Spray, Light: 1, Fade: art.Blend(aboveWater, 0.3, -0.7)}
		case submerged < 0:
			return tone
		}
		fromKeel, _ := art.FromSegment(along, across, 0.5, 0, length-0.5, 0)
		return ring(fromKeel, 0.6+1.2*submerged, submerged, p.pixel)
	})
	const foamReach = 2 // In cells beyond the ship's.
	corner := p.corner(ship.Bow)
	area := image.Rectangle{Max: sinking.size().Mul(int(p.scale))}.Inset(-foamReach * int(p.scale))
	p.Paint(area.Add(corner), art.Crisp, scene.At(float64(corner.X), float64(corner.Y), float64(p.scale)))
}

// ring returns the tone at some distance from the middle of a ring of foam, which fades with its age from 0 to 1.
func ring(distance, radius, age float64, pixel pixelSize) art.Tone {
	foam := art.Blend(math.Abs(distance-radius), max(0.1, float64(pixel)), 0)
	return art.Tone{Material: kit.Spray, Light: 0.95 - 0.7*age, Fade: 1 - foam}
}

// paintAt paints a splash or a blast centred on a cell.
func (b Burst) paintAt(p boardPicture, c battleship.Cell, fire kit.Material) {
	const reach = 1.3 // In cells beyond its own.
	scene := blastScene(b.Progress, fire, float64(p.pixel))
	if b.Outcome == battleship.Miss {
		scene = splashScene(b.Progress, p.pixel)
	}
	corner, scale := p.corner(c), float64(p.scale)
	area := p.area(c).Inset(-int(reach * scale))
	p.Paint(area, art.Crisp, scene.At(float64(corner.X)+scale/2, float64(corner.Y)+scale/2, scale))
}

// splashScene returns a plume that rises and falls back, with rings that spread from it and fade.
// Like blastScene, it is measured in cells from the middle of its cell.
func splashScene(progress float64, pixel pixelSize) art.Scene {
	plume := 0.55 * math.Sin(math.Pi*min(progress*1.5+0.2, 0.99))
	return func(x, y float64) art.Tone {
		r := art.Length(x, y)
		if r < 1.2*plume {
			tone := fireTone(x, y, plume, kit.Spray)
			tone.Light += 0.5
			return tone
		}
		return ring(r, kit.If(r > 0.6*progress+0.2, 0.3+progress, 1.4*progress-0.7), progress, pixel)
	}
}

// blastScene returns a fireball that throws sparks, and shrinks into smoke.
func blastScene(progress float64, material kit.Material, pixel float64) art.Scene {
	const sparks = 9
	radius := 0.5 + 0.65*math.Sin(math.Pi*math.Sqrt(progress))
	return func(x, y float64) art.Tone {
		if tone := fireTone(x, y, radius, material); tone.Fade < 1 {
			tone.Light += 0.5 * (1 - 2*min(progress, 0.5))
			return tone
		}
		// Each spark flies along a ray. The angle is in units of the gap between two rays.
		r := art.Length(x, y)
		angle := math.Atan2(y, x) / (2 * math.Pi) * sparks
		nearestRay := math.Round(angle)
		sparkDistance := 0.6 + progress*(0.6+0.6*art.Noise(int(nearestRay), 1))
		fromSpark := art.Length(r-sparkDistance, (angle-nearestRay)*2*math.Pi/sparks*r)
		if progress < 0.85 && fromSpark < max(0.05, 0.65*pixel) {
			return art.Tone{Material: material, Light: 1 - progress}
		}
		return kit.If(progress > 0.4, smoke(x/(0.6+progress), y/(0.6+progress)), art.Tone{})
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
