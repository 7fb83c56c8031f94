package draw

import (
	"cmp"
	"image"
	"math"
	"slices"

	tea "charm.land/bubbletea/v2"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// LaneScene is what is on the lane at one instant.
type LaneScene struct {
	lane.Frame
	// Shot decides which ball is drawn, and on which side the pocket is.
	Shot    lane.Shot
	Bumpers bool
	// Aim is the path that the bowler intends, and Track is a path that a ball has rolled. Each has
	// a point for every inch from the foul line, and either may be empty.
	Aim, Track []lane.Point
	// Oil, if set, is shown on the boards.
	Oil *lane.Oil
	// Banner, if it has a word, shows in the close-up.
	Banner LaneBanner
}

// Draw draws the scene from a viewpoint. A click on the picture sends the [lane.Board] at that place.
func (s *LaneScene) Draw(t *kit.Theme, viewpoint LaneViewpoint, size kit.Size) kit.Block {
	background := laneBackground{
		laneCamera: newLaneCamera(viewpoint, size),
		bumpers:    s.Bumpers,
		pixel:      art.PixelSize(t),
	}
	cam := &background.laneCamera
	p := art.Cached(t, cam.width, cam.height, background, func(p *art.Picture) { background.paint(t, p) }).Clone()
	if s.Oil != nil {
		p.Paint(p.Bounds(), art.Crisp, cam.oilScene(s.Oil))
	}
	shapes := s.ballShapes(t, cam)
	if viewpoint == LaneCloseUp {
		shapes = append(shapes, pinShapes(t, cam, s.Frame)...)
	} else {
		s.tracePaths(t, p, cam)
		p.Stamp(image.Point{}, rackFromBehind(t, cam, pinsPresent(s.Frame)))
	}
	if s.Banner.Word != "" { // The banner comes first, so that a pin that is still falling passes in front.
		p.Letter(bannerTop, s.Banner.lettering(t, cam))
	}
	paintShapes(p, shapes)
	return clickable(p, cam)
}

// rackFromBehind returns some pins on their spots. From behind no pin has moved yet, so they are cached.
func rackFromBehind(t *kit.Theme, cam *laneCamera, standing bowling.Leave) *art.Picture {
	type racked struct {
		camera   laneCamera
		standing bowling.Leave
	}
	return art.Cached(t, cam.width, cam.height*3/4, racked{*cam, standing}, func(p *art.Picture) {
		paintShapes(p, pinShapes(t, cam, lane.Racked(standing, 0)))
	})
}

// clickable renders a picture of the floor, on which a click sends the [lane.Board] at that place.
func clickable(p *art.Picture, view floorView) kit.Block {
	return p.Block().OnClickAt(func(x, y int) tea.Msg {
		// A click above the floor counts as one on its far end.
		for row := 2*y + 1; row < p.Height; row++ {
			if at, _, onFloor := view.floorAt(float64(x)+0.5, float64(row)); onFloor {
				return lane.BoardAt(at.X)
			}
		}
		return nil
	})
}

// laneShape is a pin, the ball, a shadow or a reflection, ready to paint.
type laneShape struct {
	// depth orders the shapes: the deepest is painted first.
	depth  float64
	area   image.Rectangle
	toneAt art.Scene
	// isSmall is set for a shape of so few half blocks that smooth edges would blur it.
	isSmall bool
}

// Reflections, and then shadows, lie flat on the floor, and are painted before anything that stands on it.
const reflectionDepth, shadowDepth = 2000, 1000

func paintShapes(p *art.Picture, shapes []laneShape) {
	slices.SortStableFunc(shapes, func(a, b laneShape) int { return cmp.Compare(b.depth, a.depth) })
	for _, shape := range shapes {
		p.Paint(shape.area, kit.If(shape.isSmall, art.Crisp, art.Smooth), shape.toneAt)
	}
}

// grounded returns a shape that rests on the floor between two places, with its soft shadow and its
// reflection in the polish. The radius is that of the shadow, in inches.
func (s laneShape) grounded(t *kit.Theme, cam *laneCamera, from, to lane.Point, radius float64) []laneShape {
	const flattening, reflectedInches = 2.6, 11
	if !t.HasPictures() || s.isSmall || math.Abs(from.X+to.X)/2 > lane.HalfWidth || s.depth > lane.DeckDepth {
		return []laneShape{s}
	}
	x0, y0 := cam.project(from, 0)
	x1, y1 := cam.project(to, 0)
	scale := cam.scaleAt(s.depth)
	radius *= scale
	shadow := laneShape{depth: shadowDepth, area: art.Around(x0, y0, x1, y1, radius)}
	shadow.area.Min.Y = int(min(y0, y1) - radius/flattening)
	shadow.area.Max.Y = int(max(y0, y1)+radius/flattening) + 1
	shadow.toneAt = func(x, y float64) art.Tone {
		distance, _ := art.FromSegment(x, y*flattening, x0, y0*flattening, x1, y1*flattening)
		return art.Tone{Material: kit.Maple, Light: 0, Fade: 0.1 + 0.9*art.Blend(distance, 0.1*radius, radius)}
	}
	floor, length := max(y0, y1), reflectedInches*scale
	reflection := laneShape{depth: reflectionDepth + s.depth, area: s.area}
	reflection.area.Min.Y = int(floor)
	reflection.area.Max.Y = int(min(floor+length, 2*floor-float64(s.area.Min.Y))) + 1
	reflection.toneAt = func(x, y float64) art.Tone {
		tone := s.toneAt(x, 2*floor-y)
		tone.Fade = 0.55 + 0.45*(y-floor)/length
		return tone
	}
	return []laneShape{s, shadow, reflection}
}

// pinsPresent returns the pins that are on the lane in a frame, whether upright or not.
func pinsPresent(frame lane.Frame) bowling.Leave {
	var pins bowling.Leave
	for i, pose := range frame.Pins {
		if !pose.Gone {
			pins |= bowling.LeaveOf(bowling.Pin(i + 1))
		}
	}
	return pins
}
