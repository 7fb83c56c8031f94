package draw

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

type hallKey struct {
	camera
	bumpers bool
	racked  bowling.Leave
}

var halls art.Cache[hallKey]

// painting is a surface with the colours for a picture.
type painting struct {
	*art.Picture
	theme *kit.Theme
}

// newPainting has the hall, with some pins on their spots.
func newPainting(t *kit.Theme, cam camera, s Scene, racked bowling.Leave) painting {
	p := halls.Get(t, hallKey{cam, s.Bumpers, racked}, func() *art.Picture {
		p := art.NewPicture(t, cam.width, cam.height)
		p.Paint(p.Bounds(), 2, cam.hall(s.Bumpers))
		for _, f := range sorted(pinFigures(cam, lane.Racked(racked, 0), true)) {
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
	return painting{p, t}
}

func (p painting) mark(x, y float64, tone art.Tone) { p.Plot(int(x), int(y), tone) }

func (p painting) letter(s Scene) {
	words, material := s.Banner.Within(p.theme, p.Width-2, p.Height*3/10), kit.Flame
	if s.Mishap {
		material = kit.Blaze
	}
	p.Letter((p.Width-words.Width())/2, p.Height/16, words, material)
}
