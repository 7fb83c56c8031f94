package draw

import (
	"image"
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// floorView is a way of looking at the floor: through a [laneCamera], or from above.
type floorView interface {
	floorAt(x, y float64) (at lane.Point, scale float64, onFloor bool)
}

var (
	aimTone   = art.Tone{Material: kit.Selection, Light: 0.3}
	trackTone = art.Tone{Material: kit.Metal, Light: 0.4}
)

// tracePaths draws the ball's track, and the aim over it.
func (s *LaneScene) tracePaths(t *kit.Theme, p *art.Picture, view floorView) {
	trace(t, p, view, follow(s.Track), trackTone, "·")
	trace(t, p, view, follow(s.Aim), aimTone, "•")
}

// follow returns the function that says where a path crosses a depth, if it gets that far.
func follow(path []lane.Point) func(depth float64) (x float64, found bool) {
	return func(depth float64) (float64, bool) {
		inch := int(depth + lane.Length)
		if depth < -lane.Length || inch+1 >= len(path) {
			return 0, false
		}
		from, to := path[inch], path[inch+1]
		return from.X + (to.X-from.X)*(depth-from.Y), true
	}
}

// trace draws a line down the floor, which a sketch has as a character on each line of cells.
func trace(
	t *kit.Theme, p *art.Picture, view floorView, xAt func(depth float64) (float64, bool), tone art.Tone, char string,
) {
	const halfWidthInches = 0.3
	pixel := art.PixelSize(t)
	// crossing returns where the line crosses a row of the picture, and half its width there.
	crossing := func(y float64) (x, halfWidth float64, found bool) {
		leftEdge, scale, onFloor := view.floorAt(0, y)
		x, found = xAt(leftEdge.Y)
		return (x - leftEdge.X) * scale, max(halfWidthInches*scale*(1-pixel), pixel/2), found && onFloor
	}
	for row := range p.Height {
		middle, _, found := crossing(float64(row) + 0.5)
		switch {
		case found && t.HasPictures():
			p.Paint(image.Rect(int(middle)-2, row, int(middle)+3, row+1), art.Crisp, func(x, y float64) art.Tone {
				lineX, halfWidth, found := crossing(y)
				return kit.If(found && math.Abs(x-lineX) < halfWidth, tone, art.Tone{})
			})
		case found && row%2 == 1:
			p.WriteBehind(int(middle), row/2, tone, char)
		}
	}
}
