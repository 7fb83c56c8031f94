package draw

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

type laneBackgroundKey struct {
	laneCamera
	bumpers bool
	racked  bowling.Leave
}

var laneBackgrounds art.Cache[laneBackgroundKey]

// lanePainting is a surface with the colours for a picture.
type lanePainting struct {
	*art.Picture
	theme *kit.Theme
}

// newLanePainting has the hall, with some pins on their spots.
func newLanePainting(t *kit.Theme, cam laneCamera, s LaneScene, racked bowling.Leave) lanePainting {
	p := laneBackgrounds.Get(t, laneBackgroundKey{cam, s.Bumpers, racked}, func() *art.Picture {
		p := art.NewPicture(t, cam.width, cam.height)
		p.Paint(p.Bounds(), 2, cam.background(s.Bumpers))
		for _, f := range sortBackToFront(pinShapes(cam, lane.Racked(racked, 0), true)) {
			p.Paint(f.area, 2, f.scene)
		}
		p.Flatten()
		return p
	}).Clone()
	if s.Oil != nil {
		p.Paint(p.Bounds(), 1, func(x, y float64) art.Tone {
			if oil, oiled := cam.oilAt(s.Oil, x, y); oiled && oil > 0.08 {
				return art.Tone{Material: kit.Oil, Light: 1 - oil}
			}
			return art.Tone{}
		})
	}
	return lanePainting{p, t}
}

func (p lanePainting) mark(x, y float64, tone art.Tone) { p.Plot(int(x), int(y), tone) }

func (p lanePainting) letter(s LaneScene) {
	words, material := s.Banner.Within(p.theme, p.Width-2, p.Height*3/10), kit.Flame
	if s.BadNews {
		material = kit.Blaze
	}
	p.Letter((p.Width-words.Width())/2, p.Height/16, words, material)
}
