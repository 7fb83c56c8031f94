package lanepic

import (
	tea "charm.land/bubbletea/v2"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

const (
	// farNarrowing is how much of its width the lane loses by the far end.
	farNarrowing = 0.3
	// deckPixels is the height given to the pins, far more than to scale.
	deckPixels = 4
	arrowsAt   = 15*12 - lane.Length
)

// overview maps the whole lane onto a canvas.
type overview struct {
	*art.Canvas
}

// scale returns the pixels to an inch across, at a height.
func (o overview) scale(y float64) float64 {
	return float64(o.Width) / (2 * lane.WallOffset) * (1 - farNarrowing*(1-y/float64(o.Height)))
}

func (o overview) project(p lane.Point) (x, y float64) {
	y = deckPixels - p.Y/lane.Length*float64(o.Height-deckPixels-1)
	if p.Y > 0 {
		y = deckPixels * (1 - p.Y/lane.DeckDepth)
	}
	return float64(o.Width)/2 + p.X*o.scale(y), y
}

func (o overview) inchesAt(x, line int) float64 {
	return (float64(x) + 0.5 - float64(o.Width)/2) / o.scale(float64(2*line))
}

// Overview draws the lane from the foul line to the pit. A click on it sends the
// [lane.Board] that was clicked.
func (s Scene) Overview(t *kit.Theme, size kit.Size) kit.Block {
	o := overview{art.NewCanvas(t, size)}
	middle := float64(o.Width) / 2
	o.Wash(func(x, y int) kit.Color {
		if floor := floorAt(o.inchesAt(x, y/2)); floor != kit.WoodAlt {
			return floor
		}
		return kit.Wood // The boards are too narrow to show.
	})
	drawEdges(o.Canvas, t, func(y int) (float64, float64) {
		half := lane.HalfWidth * o.scale(float64(y))
		return middle - half, middle + half
	})
	for board := lane.Board(5); board < lane.Boards && !t.ASCII; board += 5 {
		x, y := o.project(lane.Point{X: board.X(), Y: arrowsAt - 4*max(board.X(), -board.X())})
		o.Dot(x, y, kit.Shadow)
	}
	for _, p := range s.Track {
		if x, y := o.project(p); p.Y < 0 {
			o.Dot(x, y, kit.Aim)
		}
	}
	for _, pin := range s.Pins {
		if x, y := o.project(pin.At); !pin.Gone && pin.Tilt < 0.5 {
			o.Dot(x, min(y, deckPixels-0.1), kit.PinWhite)
		}
	}
	if x, y := o.project(s.Ball); s.Ball.Y < lane.DeckDepth {
		drawBall(o.Canvas, x, y, lane.BallRadius*o.scale(y))
	}
	return o.Block().OnClickAt(func(x, line int) tea.Msg { return lane.BoardAt(o.inchesAt(x, line)) })
}
