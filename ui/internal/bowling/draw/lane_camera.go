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

// LaneViewpointFor returns the viewpoint from which to show a ball in motion.
func LaneViewpointFor(ball lane.Point) LaneViewpoint {
	if ball.Y >= closeUpDepth {
		return LaneCloseUp
	}
	return LaneFromBehind
}

// laneCamera maps inches to pixels. It has a long lens, as on television: a true view from the foul
// line would make the pins a pixel tall.
type laneCamera struct {
	viewpoint LaneViewpoint
	// width and height are the picture's size in pixels, and centreX is half the width.
	width, height int
	centreX       float64
	// The scale at a point, in pixels an inch, is focal over the point's distance from the camera's depth.
	focal, depth float64
	// A point on the floor lies below the horizon by its scale times the camera's elevation.
	horizon, elevation float64
	// stretch makes things taller than they are, so that far pins keep their shape.
	stretch float64
}

// newLaneCamera returns the camera for a picture whose size is given in terminal cells.
func newLaneCamera(viewpoint LaneViewpoint, size kit.Size) laneCamera {
	width, height := float64(size.Width), float64(2*size.Height)
	unit := min(width/64, height/36)
	c := laneCamera{viewpoint: viewpoint, width: size.Width, height: 2 * size.Height, centreX: width / 2}

	// Two places on the floor fix the lens, each with the scale and the pixel row that it must have.
	type anchor struct{ depth, scale, row float64 }
	var near, far anchor
	if viewpoint == LaneCloseUp {
		near = anchor{depth: -17, scale: 1.36 * unit, row: height}
		far = anchor{depth: lane.DeckDepth, scale: 1.1 * unit, row: height - 15.5*unit}
		c.stretch = 1
	} else {
		near = anchor{depth: -lane.Length - 10, scale: 1.05 * unit, row: height}
		far = anchor{depth: lane.DeckDepth, scale: 0.47 * unit, row: 0.33 * height}
		c.stretch = 1.25
	}
	c.focal = (far.depth - near.depth) / (1/far.scale - 1/near.scale)
	c.depth = near.depth - c.focal/near.scale
	c.elevation = (near.row - far.row) / (near.scale - far.scale)
	c.horizon = near.row - c.elevation*near.scale
	return c
}

// scaleAt returns how many pixels an inch takes at a depth.
func (c laneCamera) scaleAt(depth float64) float64 { return c.focal / (depth - c.depth) }

// project returns the pixel of the point that is height inches above p.
func (c laneCamera) project(p lane.Point, height float64) (x, y float64) {
	scale := c.scaleAt(p.Y)
	return c.centreX + p.X*scale, c.horizon + (c.elevation-height*c.stretch)*scale
}

// depthAt returns the depth of the floor at a pixel row. onFloor is false for a row beyond the end
// of the lane.
func (c laneCamera) depthAt(row float64) (depth float64, onFloor bool) {
	depth = c.depth + c.focal*c.elevation/(row-c.horizon)
	return depth, row > c.horizon && depth <= lane.DeckDepth
}
