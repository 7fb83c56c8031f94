package art

import (
	"math"

	"arcade/ui/internal/kit"
)

var fireworkMaterials = []kit.Material{kit.Flame, kit.Spray, kit.Chosen, kit.Ivory, kit.Flame}

// FireworksOver is a progress at which nothing is left of them.
const FireworksOver = 1.25

// Fireworks lets off a display above a line, as it stands at a progress from 0 to 1.
// The last few are still in bloom at the end, so that it makes a still picture too.
func (p *Picture) Fireworks(floor int, progress float64) {
	const shells, lifetime = 9, 0.36
	size := float64(min(p.Width, 2*floor))
	sparks := min(6+int(size)/16*2, 16)
	for shell := range shells {
		age := (progress - 0.98*float64(shell)/shells) / lifetime
		if age <= 0 || age >= 1 {
			continue
		}
		// The golden ratio spreads them out, where chance would bunch them.
		x := float64(p.Width) * (0.15 + 0.7*math.Mod(0.618*float64(shell)+0.3, 1))
		y := float64(floor) * (0.22 + 0.22*Noise(shell, 7))
		reach := size * (0.12 + 0.05*Noise(shell, 8)) * math.Sqrt(age)
		for spark := range sparks {
			sin, cos := math.Sincos(2 * math.Pi * (float64(spark) + Noise(shell, 9)) / float64(sparks))
			for along := 0.55 * reach; along <= reach; along += 0.7 {
				if down := y + along*sin + 0.04*size*age*age; down < float64(floor) {
					p.Plot(int(x+along*cos), int(down), Tone{fireworkMaterials[shell%len(fireworkMaterials)], along/reach - 0.45*age})
				}
			}
		}
	}
}
