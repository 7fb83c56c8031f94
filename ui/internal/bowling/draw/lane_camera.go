package draw

import (
	"arcade/bowling/lane"
	"arcade/ui/internal/kit"
)

// LaneViewpoint is where the camera stands. The camera cuts between viewpoints and never glides,
// since every pixel that changes must be sent to the terminal.
type LaneViewpoint uint8

const (
	// LaneFromBehind shows the whole lane from behind the foul line.
	LaneFromBehind LaneViewpoint = iota
	// LaneCloseUp shows the pins from near by.
	LaneCloseUp
)

// closeUpDepth is the depth at which a ball comes into the close-up. A depth is a distance in
// inches beyond the head pin, like the Y of a [lane.Point].
const closeUpDepth = -80

// closeUpHeadroom is the share of the close-up's height that is kept clear above the pins, for a banner.
const closeUpHeadroom = 0.26

// deckFront is the depth at which the pin deck starts.
const deckFront = -3

// LaneViewpointFor returns the viewpoint from which to show a ball in motion.
func LaneViewpointFor(ball lane.Point) LaneViewpoint {
	if ball.Y >= closeUpDepth {
		return LaneCloseUp
	}
	return LaneFromBehind
}

// laneCamera maps inches to a picture's units. It has a long lens, as on television: a true view from
// the foul line would make the pins a unit tall.
type laneCamera struct {
	viewpoint     LaneViewpoint
	width, height int
	centreX       float64
	// The scale at a point, in units an inch, is focal over the point's distance from the camera's depth.
	focal, depth float64
	// A point on the floor lies below the horizon by its scale times the camera's elevation.
	horizon, elevation float64
	// deckStretch is how many times longer than life the pin deck is, so that its rows show from afar.
	deckStretch float64
}

// newLaneCamera returns the camera for a picture whose size is given in terminal cells.
func newLaneCamera(viewpoint LaneViewpoint, size kit.Size) laneCamera {
	width, height := float64(size.Width), float64(2*size.Height)
	c := laneCamera{viewpoint: viewpoint, width: size.Width, height: 2 * size.Height, deckStretch: 1}
	c.centreX = float64(size.Width/2) + 0.5 // The head pin stands in the middle of a column.
	// Two places on the floor fix the lens, each with the scale and the row that it must have.
	type anchor struct{ depth, scale, row float64 }
	var near, far anchor
	if viewpoint == LaneCloseUp {
		scale := min(0.4*height/lane.PinHeight, width/64)
		near = anchor{depth: -16, scale: 1.24 * scale, row: height}
		far = anchor{depth: lane.DeckDepth, scale: scale, row: closeUpHeadroom*height + lane.PinHeight*scale}
	} else {
		c.deckStretch = 3.5
		scale := min(0.25*height/lane.PinHeight, width/88)
		near = anchor{depth: -lane.Length - 16, scale: min(2.6*scale, width/44), row: height}
		far = anchor{depth: c.stretch(lane.DeckDepth), scale: scale, row: 0.1*height + lane.PinHeight*scale}
	}
	c.focal = (far.depth - near.depth) / (1/far.scale - 1/near.scale)
	c.depth = near.depth - c.focal/near.scale
	c.elevation = (near.row - far.row) / (near.scale - far.scale)
	c.horizon = near.row - c.elevation*near.scale
	return c
}

// stretch returns the depth at which the camera sees a depth of the lane.
func (c *laneCamera) stretch(depth float64) float64 {
	if depth < deckFront {
		return depth
	}
	return deckFront + (depth-deckFront)*c.deckStretch
}

// scaleAt returns how many units an inch takes at a depth.
func (c *laneCamera) scaleAt(depth float64) float64 { return c.focal / (c.stretch(depth) - c.depth) }

// project returns where the picture shows the point that is height inches above p.
func (c *laneCamera) project(p lane.Point, height float64) (x, y float64) {
	scale := c.scaleAt(p.Y)
	return c.centreX + p.X*scale, c.horizon + (c.elevation-height)*scale
}

// floorAt returns the place on the floor that a point of the picture shows, and the scale there.
// onFloor is false beyond the end of the lane.
func (c *laneCamera) floorAt(x, y float64) (at lane.Point, scale float64, onFloor bool) {
	scale = (y - c.horizon) / c.elevation
	at = lane.Point{X: (x - c.centreX) / scale, Y: c.depth + c.focal/scale}
	if at.Y > deckFront {
		at.Y = deckFront + (at.Y-deckFront)/c.deckStretch
	}
	return at, scale, scale > 0 && at.Y <= lane.DeckDepth
}
