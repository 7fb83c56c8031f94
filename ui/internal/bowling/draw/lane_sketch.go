package draw

import (
	"image"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// laneSketch is a surface in 16 colours or none: solid figures, on a lane in dots.
type laneSketch struct {
	*art.Canvas
	theme *kit.Theme
	from  LaneViewpoint
}

var laneSketchColors = map[kit.Material]kit.Color{
	kit.Ivory: kit.PinWhite, kit.Crimson: kit.PinRed, kit.Resin: kit.Hull, kit.Plastic: kit.Glow, kit.Chosen: kit.Good, kit.Maple: kit.Muted,
}

func newLaneSketch(t *kit.Theme, cam laneCamera, s LaneScene) laneSketch {
	c := art.NewCanvas(t, kit.Size{Width: cam.width, Height: cam.height / 2})
	for y := 0.25; y < float64(cam.height); y += 0.5 {
		depth, onFloor := cam.depthAt(y)
		if !onFloor {
			continue
		}
		for _, side := range []float64{-1, 1} {
			edge, _ := cam.project(lane.Point{X: side * lane.HalfWidth, Y: depth}, 0)
			wall, _ := cam.project(lane.Point{X: side * lane.WallOffset, Y: depth}, 0)
			c.Dot(edge, y, kit.Brass)
			c.Dot(wall, y, kit.Ripple)
			if s.Bumpers && depth < 0 {
				c.Plot(int(edge+side), int(y), kit.Glow)
			}
		}
	}
	for y := 1; y < cam.height && s.Oil != nil; y += 2 {
		for x := range cam.width {
			if oil, oiled := cam.oilAt(s.Oil, float64(x)+0.5, float64(y)); oiled && oil > 0.25 {
				c.Backdrop(x, y, kit.Ripple, [...]rune{'·', '░', '▒'}[kit.Clamp(int(4*oil)-1, 3)])
			}
		}
	}
	for nth := -3.0; nth <= 3 && cam.from == LaneFromBehind && s.Oil == nil; nth++ {
		x, y := cam.project(arrowTip(nth), 0)
		c.Backdrop(int(x), int(y), kit.Brass, '▲')
	}
	return laneSketch{c, t, cam.from}
}

// Paint leaves a figure's dark edge blank, which keeps it apart from those behind.
func (s laneSketch) Paint(area image.Rectangle, _ int, scene art.Scene) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			switch tone := scene(float64(x)+0.5, float64(y)+0.5); {
			case tone.Material == kit.Nothing:
			case tone.Material == kit.Ivory && tone.Light < 0.42 && s.from == LaneCloseUp: // Far pins have no pixel to spare.
				s.Plot(x, y, kit.None)
			case tone.Material == kit.Ivory && s.theme.Light:
				s.Plot(x, y, kit.Muted)
			default:
				s.Plot(x, y, laneSketchColors[tone.Material])
			}
		}
	}
}

func (s laneSketch) mark(x, y float64, tone art.Tone) {
	if tone.Material == kit.Chosen {
		s.Backdrop(int(x), int(y), kit.Good, '•')
		return
	}
	s.Dot(x, y, laneSketchColors[tone.Material])
}

func (s laneSketch) letter(scene LaneScene) {
	words := scene.Banner.Within(s.theme, s.Width-2, s.Height*3/10)
	words.Colors = kit.Sunset
	if scene.BadNews {
		words.Colors = []kit.Color{kit.Bad}
	}
	s.Banner(1, words, kit.None)
}
