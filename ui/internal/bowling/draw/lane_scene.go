package draw

import (
	"cmp"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// LaneScene is a moment on the lane.
type LaneScene struct {
	lane.Frame
	SpareBall, Bumpers bool
	// Aim is the path that is meant, and Track one that a ball has rolled.
	Aim, Track []lane.Point
	// Oil, if set, is shown on the boards.
	Oil *lane.Oil
	// Banner, if it has any text, is written over the pins.
	Banner art.Lettering
	// BadNews says that the banner is bad news.
	BadNews bool
}

// aimDots are few, since each that moves must be sent, and closer where the ball hooks.
var aimDots = []int{12, 22, 32, 41, 48, 53, 57}

// laneSurface is what a scene is drawn on: a picture, or a sketch in a few colours.
type laneSurface interface {
	// Paint lays a figure, in pixels, over an area.
	Paint(area image.Rectangle, samples int, scene art.Scene)
	// mark puts a speck on the boards.
	mark(x, y float64, tone art.Tone)
	letter(s LaneScene)
	Block() kit.Block
}

// Draw returns the scene from a viewpoint. A click on it sends the [lane.Board] there.
func (s LaneScene) Draw(t *kit.Theme, from LaneViewpoint, size kit.Size) kit.Block {
	cam := newLaneCamera(from, size)
	var on laneSurface
	figures := s.ballShapes(cam, t.HasPictures())
	switch {
	case !t.HasPictures():
		on, figures = newLaneSketch(t, cam, s), append(figures, pinShapes(cam, s.Frame, false)...)
	case from == LaneFromBehind: // No pin has moved yet, so they are kept with the hall.
		on = newLanePainting(t, cam, s, pinsPresent(s.Frame))
	default:
		on, figures = newLanePainting(t, cam, s, 0), append(figures, pinShapes(cam, s.Frame, true)...)
	}
	for row := range cam.height {
		depth, onFloor := cam.depthAt(float64(row) + 0.5)
		if inch := int(depth + lane.Length); onFloor && inch >= 0 && inch < min(len(s.Track), lane.Length) {
			x, _ := cam.project(s.Track[inch], 0)
			on.mark(x, float64(row)+0.5, art.Tone{Material: kit.Maple, Light: 0.12})
		}
	}
	for _, feet := range aimDots {
		if len(s.Aim) > 0 {
			x, y := cam.project(s.Aim[12*feet], 0)
			on.mark(x, y, art.Tone{Material: kit.Chosen, Light: 0.3})
		}
	}
	for _, f := range sortBackToFront(figures) {
		on.Paint(f.area, 2, f.scene)
	}
	if s.Banner.Text != "" {
		on.letter(s)
	}
	return on.Block().OnClickAt(func(x, y int) tea.Msg {
		depth, onFloor := cam.depthAt(float64(2*y + 1))
		if !onFloor || depth > 0 {
			depth = 0
		}
		return lane.BoardAt((float64(x) + 0.5 - cam.middle) / cam.scaleAt(depth))
	})
}

// laneShape is a pin, the ball or a shadow, ready to paint.
type laneShape struct {
	// depth orders them: the deepest is painted first.
	depth float64
	area  image.Rectangle
	scene art.Scene
}

// floorDepth is deeper than anything that stands on it.
const floorDepth = 1000

func sortBackToFront(figures []laneShape) []laneShape {
	slices.SortStableFunc(figures, func(a, b laneShape) int { return cmp.Compare(b.depth, a.depth) })
	return figures
}

func pinsPresent(frame lane.Frame) (standing bowling.Leave) {
	for i, pose := range frame.Pins {
		if !pose.Gone {
			standing |= bowling.LeaveOf(bowling.Pin(i + 1))
		}
	}
	return standing
}

func pinShapes(cam laneCamera, frame lane.Frame, reflections bool) (figures []laneShape) {
	for _, pose := range frame.Pins {
		if !pose.Gone {
			figures = append(figures, pinShape(cam, pose))
		}
		if !pose.Gone && pose.Tilt == 0 && reflections {
			figures = append(figures, pinReflection(cam, pose))
		}
	}
	return figures
}

func (s LaneScene) ballShapes(cam laneCamera, withShadow bool) []laneShape {
	switch {
	case s.Ball.Y >= lane.DeckDepth+lane.BallRadius:
		return nil
	case withShadow:
		return []laneShape{s.ballShape(cam), ballShadow(cam, s.Ball)}
	default:
		return []laneShape{s.ballShape(cam)}
	}
}

// pixelsAround returns the pixels within so far of two points.
func pixelsAround(x0, y0, x1, y1, margin float64) image.Rectangle {
	return image.Rect(int(min(x0, x1)-margin), int(min(y0, y1)-margin)-1, int(max(x0, x1)+margin)+1, int(max(y0, y1)+margin)+1)
}
