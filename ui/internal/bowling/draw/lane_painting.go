package draw

import (
	"image"

	"arcade/bowling"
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
}

// newLanePainting returns a painting of the background, with the oil if the scene shows it. From
// behind no pin has moved yet, so the racked pins are cached with the background.
func newLanePainting(t *kit.Theme, cam laneCamera, scene LaneScene, racked bowling.Leave) lanePainting {
	key := laneBackgroundKey{camera: cam, bumpers: scene.Bumpers, racked: racked}
	background := laneBackgrounds.Get(t, key, func() *art.Picture {
		p := art.NewPicture(t, cam.width, cam.height)
		p.Paint(p.Bounds(), smoothSamples, cam.background(scene.Bumpers))
		p.Flatten()
		if cam.viewpoint == LaneFromBehind {
			paintFarRack(lanePainting{Picture: p}, cam, racked)
		}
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
	return lanePainting{Picture: p}
}

func (p lanePainting) drawDot(x, y float64, tone art.Tone) { p.Plot(int(x), int(y), tone) }

func (p lanePainting) drawFarPin(area image.Rectangle, toneAt art.Scene) {
	p.Paint(area, crispSamples, toneAt)
}

func (p lanePainting) drawBanner(lettering art.Lettering, badNews bool) {
	material := kit.Flame
	if badNews {
		material = kit.Blaze
	}
	p.Letter((p.Width-lettering.Width())/2, bannerTop, lettering, material)
}
