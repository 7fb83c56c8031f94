package art

import (
	"image"
	"math"

	"arcade/ui/internal/kit"
)

var fireworkMaterials = []kit.Material{kit.Flame, kit.Spray, kit.Selection, kit.Ivory, kit.Flame}

// FireworksOver is the progress at which the last of the [Picture.Fireworks] has faded.
const FireworksOver = 1.25

// Fireworks draws one moment of a firework display above the row floor. The display
// runs as progress goes from 0 to 1. The last few shells are still bursting at 1, so that
// the final frame also works as a still picture.
func (p *Picture) Fireworks(floor int, progress float64) {
	const (
		shells   = 9
		lifetime = 0.36 // How much of the progress each shell lasts for.
	)
	size := float64(min(p.Width, 2*floor))
	sparks := float64(kit.If(p.theme.HasPixels(), 24, min(6+int(size)/16*2, 16)))
	for shell := range shells {
		age := (progress - 0.98*float64(shell)/shells) / lifetime
		if age <= 0 || age >= 1 {
			continue
		}
		// Steps of the golden ratio spread the shells evenly, where random positions would bunch.
		x := float64(p.Width) * (0.15 + 0.7*math.Mod(0.618*float64(shell)+0.3, 1))
		y := float64(floor) * (0.22 + 0.22*Noise(shell, 7))
		radius := size * (0.12 + 0.05*Noise(shell, 8)) * math.Sqrt(age)
		material := fireworkMaterials[shell%len(fireworkMaterials)]
		y += 0.04 * size * age * age // The sparks fall.
		area := Around(x, y, x, y, radius).Intersect(image.Rect(0, 0, p.Width, floor))
		p.Paint(area, Crisp, func(atX, atY float64) Tone {
			// A spark is a streak along a ray, which is brightest at its tip and fades with age.
			distance := Length(atX-x, atY-y)
			if distance < 0.5*radius || distance > radius {
				return Tone{}
			}
			ray := math.Atan2(atY-y, atX-x)/(2*math.Pi)*sparks + Noise(shell, 9)
			offRay := math.Abs(ray-math.Round(ray)) * 2 * math.Pi / sparks * distance
			width := max(0.5*PixelSize(p.theme), 0.2*Blend(distance, 0.4*radius, radius))
			return ToneIf(offRay < width, material, distance/radius-0.45*age)
		})
	}
}
