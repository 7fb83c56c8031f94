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

// LaneScene is what is on the lane at one instant.
type LaneScene struct {
	lane.Frame
	SpareBall, Bumpers bool
	// Aim is the path that the bowler intends, and Track is a path that a ball has rolled. Each has
	// a point for every inch from the foul line, and either may be empty.
	Aim, Track []lane.Point
	// Oil, if set, is shown on the boards.
	Oil *lane.Oil
	// Banner, if it has a word, shows in the close-up.
	Banner LaneBanner
}

// aimDotFeet holds the distances from the foul line of the dots that show the aim. The dots are
// few, since each dot that moves must be sent to the terminal, and are closer where the ball hooks.
var aimDotFeet = []int{12, 22, 32, 41, 48, 53, 57}

// These say how many times, each way, a pixel is sampled when it is painted.
const crispSamples, smoothSamples = 1, 2

// laneSurface is what a scene is drawn on: a [lanePainting], or a [laneSketch] in a few colours.
type laneSurface interface {
	// Paint sets the pixels of an area from a function that gives the tone at each.
	Paint(area image.Rectangle, samples int, toneAt art.Scene)
	// drawDot puts a dot of the aim or of the track on the boards.
	drawDot(x, y float64, tone art.Tone)
	// drawFarPin draws a pin of a [farRack].
	drawFarPin(area image.Rectangle, toneAt art.Scene)
	// drawBanner writes a banner at the top of the picture.
	drawBanner(lettering art.Lettering, badNews bool)
	Block() kit.Block
}

// Draw draws the scene from a viewpoint. A click on the picture sends the [lane.Board] at that place.
func (s LaneScene) Draw(t *kit.Theme, viewpoint LaneViewpoint, size kit.Size) kit.Block {
	cam := newLaneCamera(viewpoint, size)
	shapes := s.ballShapes(cam, t.HasPictures())
	var surface laneSurface
	switch {
	case !t.HasPictures():
		surface = newLaneSketch(t, cam, s)
	case viewpoint == LaneFromBehind:
		surface = newLanePainting(t, cam, s, pinsPresent(s.Frame))
	default:
		surface = newLanePainting(t, cam, s, 0)
	}
	if viewpoint == LaneCloseUp {
		shapes = append(shapes, pinShapes(cam, s.Frame, t.HasPictures())...)
		if s.Banner.Word != "" { // The banner comes first, so that a pin that is still falling passes in front.
			surface.drawBanner(s.Banner.lettering(t, cam), s.Banner.BadNews)
		}
	}

	s.drawTrack(surface, cam)
	s.drawAim(surface, cam)
	sortBackToFront(shapes)
	for _, shape := range shapes {
		surface.Paint(shape.area, smoothSamples, shape.toneAt)
	}

	return surface.Block().OnClickAt(func(x, y int) tea.Msg {
		depth, onFloor := cam.depthAt(float64(2*y + 1))
		if !onFloor || depth > 0 {
			depth = 0 // A click beyond the head pin counts as level with it.
		}
		return lane.BoardAt((float64(x) + 0.5 - cam.centreX) / cam.scaleAt(depth))
	})
}

// drawTrack puts a dot in each row of pixels that the track crosses before the pin deck.
func (s LaneScene) drawTrack(surface laneSurface, cam laneCamera) {
	for row := range cam.height {
		y := float64(row) + 0.5
		depth, onFloor := cam.depthAt(y)
		inch := int(depth + lane.Length)
		if onFloor && inch >= 0 && inch < min(len(s.Track), lane.Length+deckFront) {
			x, _ := cam.project(s.Track[inch], 0)
			surface.drawDot(x, y, art.Tone{Material: kit.Maple, Light: 0.12})
		}
	}
}

func (s LaneScene) drawAim(surface laneSurface, cam laneCamera) {
	if len(s.Aim) == 0 {
		return
	}
	drawDot := func(inch int) {
		x, y := cam.project(s.Aim[inch], 0)
		surface.drawDot(x, y, art.Tone{Material: kit.Selection, Light: 0.3})
	}
	for _, feet := range aimDotFeet {
		drawDot(12 * feet)
	}
	// At a spare the dots go on across the deck, so that they can be put on a pin.
	if pinsPresent(s.Frame) != bowling.FullRack {
		const inchesApart = 8
		for inch := lane.Length; inch < len(s.Aim); inch += inchesApart {
			drawDot(inch)
		}
	}
}

// laneShape is a pin, the ball, a shadow or a reflection, ready to paint.
type laneShape struct {
	// depth orders the shapes: the deepest is painted first.
	depth  float64
	area   image.Rectangle
	toneAt art.Scene
}

// floorDepth is the depth given to shapes that lie flat on the floor, so that they are painted
// before anything that stands on it.
const floorDepth = 1000

func sortBackToFront(shapes []laneShape) {
	slices.SortStableFunc(shapes, func(a, b laneShape) int { return cmp.Compare(b.depth, a.depth) })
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

func pinShapes(cam laneCamera, frame lane.Frame, withReflections bool) []laneShape {
	var shapes []laneShape
	for _, pose := range frame.Pins {
		if pose.Gone {
			continue
		}
		shapes = append(shapes, pinShape(cam, pose))
		if withReflections && pose.Tilt == 0 {
			shapes = append(shapes, pinReflection(cam, pose))
		}
	}
	return shapes
}

// ballShapes returns the ball and perhaps its shadow, or nothing once the ball is in the pit.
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

// pixelsAround returns a rectangle that holds every pixel within a margin of two points.
func pixelsAround(x0, y0, x1, y1, margin float64) image.Rectangle {
	left := int(min(x0, x1) - margin)
	top := int(min(y0, y1)-margin) - 1
	right := int(max(x0, x1)+margin) + 1
	bottom := int(max(y0, y1)+margin) + 1
	return image.Rect(left, top, right, bottom)
}
