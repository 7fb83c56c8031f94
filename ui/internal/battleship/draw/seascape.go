package draw

import (
	"math"
	"sync"

	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// Seascape is a warship coming home at dawn or, if a battle was lost, going down at night.
type Seascape struct {
	Lost, Fireworks bool
	// Title, if set, stands in the sky in large letters.
	Title string
	// Progress runs from 0 to 1, where the animation stops.
	Progress float64
}

var warship = sync.OnceValue(func() *art.Drawing { return art.NewDrawing("warship") })

// Draw returns the picture at a size.
func (s Seascape) Draw(t *kit.Theme, size kit.Size) kit.Block {
	if s.Progress == 1 { // The last frame is the one that stays, and is the same for every player.
		return art.Cached(t, size.Width, 2*size.Height, s, func(p *art.Picture) {
			s.paintBackdrop(t, p)
			s.paintForeground(t, p)
		}).Block()
	}
	type backdrop struct{ lost bool }
	paint := func(p *art.Picture) { s.paintBackdrop(t, p) }
	p := art.Cached(t, size.Width, 2*size.Height, backdrop{s.Lost}, paint).Clone()
	s.paintForeground(t, p)
	return p.Block()
}

// horizonShare is how far down the picture the horizon is.
const horizonShare = 0.68

// paintBackdrop paints the sky and the sea, both measured from the sun in heights of the picture.
func (s Seascape) paintBackdrop(t *kit.Theme, p *art.Picture) {
	const sunRadius = 0.13
	// Fine clouds and waves would be specks in half blocks.
	detail := kit.If(t.HasPixels(), 1, 0.3)
	scene := art.Scene(func(x, y float64) art.Tone {
		fromSun := art.Length(x, y+0.05)
		light := 0.62*art.Blend(y, -0.85, 0.1) + 0.2/(1+12*fromSun*fromSun)
		switch distance := 1 / (math.Abs(y) + 0.05); {
		case y > 0:
			waves := art.Ripple(3*x*distance*detail+99, 9*distance*detail) + art.Ripple(14*x+99, 110*y*detail)
			glitter := art.Blend(math.Abs(x), sunRadius+y, 0) * art.Blend(waves, 0.8, 1.5)
			light = 0.5*art.Blend(y, 0.36, -0.2) + 0.06*waves + 0.5*glitter - 0.05
		case fromSun < sunRadius && !s.Lost:
			light = 1 - fromSun/2
		default:
			clouds := art.Ripple(0.8*x*distance+99, 2*distance) + detail/2*art.Ripple(12*x+99, 60*y+99)
			light += 0.16 * art.Blend(clouds, 0.7, 1.3) * art.Blend(y, -0.02, -0.15)
		}
		return art.Tone{Material: kit.If(s.Lost, kit.Storm, kit.Dawn), Light: light}
	})
	height := float64(p.Height)
	p.Paint(p.Bounds(), art.Crisp, scene.At(0.8*float64(p.Width), math.Round(horizonShare*height), height))
	p.Flatten()
}

func (s Seascape) paintForeground(t *kit.Theme, p *art.Picture) {
	width, height := float64(p.Width), float64(p.Height)
	if s.Fireworks {
		p.Fireworks(int(horizonShare*height), s.Progress*art.FireworksOver)
	}
	if s.Title != "" {
		lettering := art.Lettering{Text: s.Title, Material: kit.Sunset}
		p.Letter(p.Height/12, lettering.ScaledToFit(t, p.Width-4, p.Height/5))
	}
	length := min(0.84*width, kit.If(s.Title == "", 1.7, 1.35)*height)
	waterline := math.Round(0.8 * height)
	area := art.Around(0, waterline-0.45*length, width, height, 0)
	p.Paint(area, art.Smooth, s.shipScene(t.HasPictures()).At(0.47*width, waterline, length))
}

// shipScene returns the ship, measured in its own lengths from the middle of its waterline. It glides
// to a stop, or else burns and tips over.
func (s Seascape) shipScene(reflects bool) art.Scene {
	eased := s.Progress * (2 - s.Progress)
	ship := warship()
	sin, cos := math.Sincos(kit.If(s.Lost, 0.08+0.35*eased, 0))
	fire := flames(kit.Blaze).At(-0.05, -0.07, 0.14+0.01*math.Sin(40*s.Progress))
	plume := art.Scene(smoke).At(-0.05, -0.12, 0.27)
	toneAt := func(x, y float64) art.Tone {
		if s.Lost {
			y -= 0.04 * eased // The ship settles as it tips.
		} else {
			x += 0.15 * (1 - eased)
		}
		return ship.ToneAt((0.5+x*cos-y*sin)*ship.Width, ship.Height+(y*cos+x*sin)*ship.Width)
	}
	return func(x, y float64) art.Tone {
		if y > 0 {
			swell := art.Ripple(30*x+99, 160*y)
			reflection := toneAt(x+0.02*(swell-0.5), -y)
			if y < 0.012*swell+0.003 && toneAt(x, -0.01).Material != kit.Nothing {
				return art.Tone{Material: kit.Spray, Light: 0.7}
			}
			reflection.Light *= 0.3
			reflection.Fade = kit.If(reflects, 0.45+3*y+0.2*swell, 1)
			return reflection
		}
		tone := toneAt(x, y)
		switch {
		case s.Lost && fire(x, y).Fade < 0.5:
			return fire(x, y)
		case s.Lost && tone.Material == kit.Nothing:
			return plume(x, y)
		}
		return tone
	}
}
