package draw

import (
	"image"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// laneSketch is the [laneSurface] for a terminal with 16 colours or none. The ball and the pins are
// solid, and the lane is outlined in dots.
type laneSketch struct {
	*art.Canvas
	theme     *kit.Theme
	viewpoint LaneViewpoint
}

// laneSketchColors holds the flat colour that stands in for each material.
var laneSketchColors = map[kit.Material]kit.Color{
	kit.Ivory:     kit.PinWhite,
	kit.Crimson:   kit.PinRed,
	kit.Resin:     kit.Hull,
	kit.Plastic:   kit.Glow,
	kit.Selection: kit.Good,
	kit.Maple:     kit.Muted,
	kit.Tarmac:    kit.Muted,
}

// newLaneSketch returns a sketch of the lane, with either its oil or its arrows. From behind it
// includes the racked pins.
func newLaneSketch(t *kit.Theme, cam laneCamera, scene LaneScene) laneSketch {
	s := laneSketch{
		Canvas:    art.NewCanvas(t, kit.Size{Width: cam.width, Height: cam.height / 2}),
		theme:     t,
		viewpoint: cam.viewpoint,
	}
	s.drawGutters(cam, scene.Bumpers)
	switch {
	case scene.Oil != nil:
		s.drawOil(cam, scene.Oil)
	case cam.viewpoint == LaneFromBehind:
		s.drawArrows(cam)
	}
	if cam.viewpoint == LaneFromBehind {
		paintFarRack(s, cam, pinsPresent(scene.Frame))
	}
	return s
}

// drawGutters outlines the gutters in braille dots, of which a row of pixels holds two rows.
func (s laneSketch) drawGutters(cam laneCamera, bumpers bool) {
	for y := 0.25; y < float64(cam.height); y += 0.5 {
		depth, onFloor := cam.depthAt(y)
		if !onFloor {
			continue
		}
		for _, side := range []float64{-1, 1} {
			edgeX, _ := cam.project(lane.Point{X: side * lane.HalfWidth, Y: depth}, 0)
			wallX, _ := cam.project(lane.Point{X: side * lane.WallOffset, Y: depth}, 0)
			s.Dot(edgeX, y, kit.Brass)
			s.Dot(wallX, y, kit.Ripple)
			if bumpers && depth < 0 {
				s.Plot(int(edgeX+side), int(y), kit.Glow)
			}
		}
	}
}

// drawOil shades each cell that has more than a quarter of the full oil, with a shade for each quarter.
func (s laneSketch) drawOil(cam laneCamera, oil *lane.Oil) {
	shades := [...]rune{'·', '░', '▒'}
	for y := 1; y < cam.height; y += 2 {
		for x := range cam.width {
			if amount, onPattern := cam.oilAt(oil, float64(x)+0.5, float64(y)); onPattern && amount > 0.25 {
				quarters := int(4 * amount)
				s.WriteBehind(x, y, kit.Ripple, shades[kit.Clamp(quarters-1, len(shades))])
			}
		}
	}
}

func (s laneSketch) drawArrows(cam laneCamera) {
	for arrow := -arrowsPerSide; arrow <= arrowsPerSide; arrow++ {
		x, y := cam.project(arrowTip(float64(arrow)), 0)
		s.WriteBehind(int(x), int(y), kit.Brass, '▲')
	}
}

// Paint implements laneSurface. In the close-up it leaves a pin's dark edge blank, which keeps the
// pin apart from the pins behind. Far pins have no pixel to spare for that.
func (s laneSketch) Paint(area image.Rectangle, _ int, toneAt art.Scene) {
	const edgeLight = 0.42
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			tone := toneAt(float64(x)+0.5, float64(y)+0.5)
			if tone.Material == kit.Nothing {
				continue
			}
			switch {
			case tone.Material == kit.Ivory && tone.Light < edgeLight && s.viewpoint == LaneCloseUp:
				s.Plot(x, y, kit.None)
			case tone.Material == kit.Ivory && s.theme.Light:
				s.Plot(x, y, kit.Muted)
			default:
				s.Plot(x, y, laneSketchColors[tone.Material])
			}
		}
	}
}

func (s laneSketch) drawDot(x, y float64, tone art.Tone) {
	if tone.Material == kit.Selection { // A dot of the aim is larger than a dot of the track.
		s.WriteBehind(int(x), int(y), kit.Good, '•')
		return
	}
	s.Dot(x, y, laneSketchColors[tone.Material])
}

// drawFarPin implements laneSurface. ASCII has no half blocks for a sprite, so there a pin is spelt out.
func (s laneSketch) drawFarPin(area image.Rectangle, toneAt art.Scene) {
	if !s.theme.ASCII {
		s.Paint(area, crispSamples, toneAt)
		return
	}
	x, base := area.Min.X+area.Dx()/2, area.Max.Y-1
	s.Write(x, base-2, kit.None, "o")
	s.Write(x-1, base, kit.None, "(_)")
}

func (s laneSketch) drawBanner(lettering art.Lettering, badNews bool) {
	lettering.Colors = kit.Sunset
	if badNews {
		lettering.Colors = []kit.Color{kit.Bad}
	}
	s.Banner(bannerTop, lettering, kit.None)
}
