package lanepic

import (
	"cmp"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

const (
	// nearEdge is the depth at the bottom of the close-up.
	nearEdge = -20
	// rise is how much of a height shows from above and behind the bowler.
	rise = 0.68
)

// closeUp maps the pin deck onto a canvas.
type closeUp struct {
	*art.Canvas
	ascii bool
	// across and deep are the pixels to an inch.
	across, deep float64
}

func (c closeUp) project(p lane.Point, height float64) (x, y float64) {
	return float64(c.Width)/2 + p.X*c.across, float64(c.Height) - (p.Y-nearEdge)*c.deep - height*rise*c.across
}

func (c closeUp) inchesAt(x int) float64 { return (float64(x) + 0.5 - float64(c.Width)/2) / c.across }

// CloseUp draws the pins, with a banner below them if it has any text. A click on
// it sends the [lane.Board] that was clicked.
func (s Scene) CloseUp(t *kit.Theme, size kit.Size, banner art.Lettering) kit.Block {
	c := closeUp{Canvas: art.NewCanvas(t, size), ascii: t.ASCII, across: float64(size.Width) / (2 * lane.WallOffset)}
	c.deep = (float64(c.Height) - lane.PinHeight*rise*c.across + 0.5) / (lane.DeckDepth - nearEdge)
	_, pit := c.project(lane.Point{Y: lane.DeckDepth}, 0)
	c.Wash(func(x, y int) kit.Color {
		if float64(y) < pit {
			return kit.Pit
		}
		return floorAt(c.inchesAt(x))
	})
	drawEdges(c.Canvas, t, func(int) (float64, float64) {
		return float64(c.Width)/2 - lane.HalfWidth*c.across, float64(c.Width)/2 + lane.HalfWidth*c.across
	})
	if s.Aiming {
		c.drawGuide(s.Track)
	}
	c.drawBodies(s.Frame)
	if banner.Text != "" {
		c.Banner(c.Height-banner.Height()-1, banner, kit.Pit)
	}
	return c.Block().OnClickAt(func(x, _ int) tea.Msg { return lane.BoardAt(c.inchesAt(x)) })
}

// drawGuide marks the path, and the ball's width as it reaches the pins.
func (c closeUp) drawGuide(track []lane.Point) {
	for _, p := range track {
		x, y := c.project(p, 0)
		c.Dot(x, y, kit.Aim)
		for turn := 0.0; p.Y == -8 && turn < 2*math.Pi; turn += 0.1 {
			c.Dot(x+lane.BallRadius*c.across*math.Cos(turn), y+lane.BallRadius*c.deep*math.Sin(turn), kit.Aim)
		}
	}
}

// drawBodies goes from the back of the deck, so that nearer things hide farther.
func (c closeUp) drawBodies(frame lane.Frame) {
	pins := slices.DeleteFunc(frame.Pins[:], func(p lane.Pose) bool { return p.Gone })
	slices.SortFunc(pins, func(a, b lane.Pose) int { return cmp.Compare(b.At.Y, a.At.Y) })
	behind, _ := slices.BinarySearchFunc(pins, frame.Ball.Y, func(p lane.Pose, y float64) int { return cmp.Compare(y, p.At.Y) })
	for _, pin := range pins[:behind] {
		c.drawPin(pin)
	}
	if x, y := c.project(frame.Ball, lane.BallRadius); frame.Ball.Y < lane.DeckDepth+lane.BallRadius {
		drawBall(c.Canvas, x, y, lane.BallRadius*c.across)
	}
	for _, pin := range pins[behind:] {
		c.drawPin(pin)
	}
}
