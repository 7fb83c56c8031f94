package draw

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// laneBackgroundKey holds all that a cached background depends on.
type laneBackgroundKey struct {
	camera  laneCamera
	bumpers bool
	racked  bowling.Leave
}

var laneBackgrounds art.Cache[laneBackgroundKey]

// lanePainting is the [laneSurface] for a terminal that has enough colours for pictures.
type lanePainting struct {
	*art.Picture
	theme *kit.Theme
}

// newLanePainting returns a painting of the background, with the racked pins on their spots, and
// with the oil if the scene shows it.
func newLanePainting(t *kit.Theme, cam laneCamera, scene LaneScene, racked bowling.Leave) lanePainting {
	key := laneBackgroundKey{camera: cam, bumpers: scene.Bumpers, racked: racked}
	background := laneBackgrounds.Get(t, key, func() *art.Picture {
		p := art.NewPicture(t, cam.width, cam.height)
		p.Paint(p.Bounds(), smoothSamples, cam.background(scene.Bumpers))
		pins := pinShapes(cam, lane.Racked(racked, 0), true)
		sortBackToFront(pins)
		for _, pin := range pins {
			p.Paint(pin.area, smoothSamples, pin.toneAt)
		}
		p.Flatten()
		return p
	})

	p := background.Clone()
	if scene.Oil != nil {
		const minVisibleOil = 0.08
		p.Paint(p.Bounds(), crispSamples, func(x, y float64) art.Tone {
			if oil, onPattern := cam.oilAt(scene.Oil, x, y); onPattern && oil > minVisibleOil {
				return art.Tone{Material: kit.Oil, Light: 1 - oil}
			}
			return art.Tone{}
		})
	}
	return lanePainting{Picture: p, theme: t}
}

func (p lanePainting) drawDot(x, y float64, tone art.Tone) { p.Plot(int(x), int(y), tone) }

func (p lanePainting) drawBanner(scene LaneScene) {
	lettering := scene.Banner.ScaledToFit(p.theme, p.Width-2, p.Height*3/10)
	material := kit.Flame
	if scene.BadNews {
		material = kit.Blaze
	}
	p.Letter((p.Width-lettering.Width())/2, p.Height/16, lettering, material)
}
