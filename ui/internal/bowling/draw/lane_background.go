package draw

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// These measures are in inches.
const (
	boardWidth  = 2 * lane.HalfWidth / lane.Boards
	bumperWidth = 4
	// gutterCapWidth is the width of the lit strip beyond each gutter.
	gutterCapWidth = 2.6
	// pitHeight is the height of the opening behind the pins.
	pitHeight = 15.5
)

// maxBoardLight keeps the boards short of the palest of 256 colours, which would show as specks.
const maxBoardLight = 0.77

// An arrow stands on the middle board, and three more on each side of it, on every fifth board.
const arrowsPerSide, boardsPerArrow = 3, 5

// background returns the tone at each pixel of all that never moves: the boards, the gutters and the walls.
func (c laneCamera) background(bumpers bool) art.Scene {
	return func(x, y float64) art.Tone {
		depth, onFloor := c.depthAt(y)
		if !onFloor {
			return c.wallTone(x, y)
		}
		scale := c.scaleAt(depth)
		at := lane.Point{X: (x - c.centreX) / scale, Y: depth}
		fromCentre := math.Abs(at.X)
		switch {
		case fromCentre < lane.HalfWidth && c.rack != nil && depth > deckFront:
			// Small white pins need a dark deck, and the deck darkens further toward the pit.
			return art.Tone{Material: kit.Maple, Light: 0.18 * (1 - depth/lane.DeckDepth)}
		case fromCentre < lane.HalfWidth:
			return c.boardTone(at, scale, y)
		case bumpers && fromCentre < lane.HalfWidth+bumperWidth && depth < 0:
			return art.Tone{Material: kit.Plastic, Light: 0.75 - 0.1*(fromCentre-lane.HalfWidth)}
		case fromCentre < lane.WallOffset:
			acrossGutter := (fromCentre - lane.HalfWidth) / (lane.WallOffset - lane.HalfWidth)
			return art.Tone{Material: kit.Metal, Light: 0.26 - 0.24*math.Sin(math.Pi*acrossGutter)}
		case fromCentre < lane.WallOffset+gutterCapWidth:
			return art.Tone{Material: kit.Spray, Light: 0.55}
		default:
			return glowTone(fromCentre - lane.WallOffset)
		}
	}
}

// wallTone returns the tone at a pixel of the back wall, which surrounds the mouth of the pit.
func (c laneCamera) wallTone(x, y float64) art.Tone {
	scale := c.scaleAt(lane.DeckDepth)
	_, floorRow := c.project(lane.Point{Y: lane.DeckDepth}, 0)
	fromCentre := math.Abs(x-c.centreX) / scale
	height := (floorRow - y) / scale
	fromPit := max(fromCentre-lane.WallOffset, height-pitHeight)
	switch {
	case fromPit < 0:
		return art.Tone{Material: kit.Storm}
	case fromPit < gutterCapWidth && height < pitHeight:
		return art.Tone{Material: kit.Spray, Light: 0.55}
	default:
		return glowTone(fromPit)
	}
}

// glowTone returns the tone of the dark hall at a distance in inches from the lane, whose light spills on it.
func glowTone(distance float64) art.Tone {
	return art.Tone{Material: kit.Night, Light: 0.34 + 0.3*math.Exp(-distance/14)}
}

// boardTone returns the tone at a point on the boards, which are lit down the middle. scale and row
// are the camera's scale and pixel row at that point.
func (c laneCamera) boardTone(at lane.Point, scale, row float64) art.Tone {
	if at.Y < -lane.Length { // This is the approach, before the foul line.
		return art.Tone{Material: kit.Maple, Light: 0.22}
	}
	if c.onArrow(at, scale, row) {
		return art.Tone{Material: kit.Maple, Light: 0.25}
	}
	// Boards narrower than two pixels would only blur, so several are drawn as one stripe.
	boardPixels := boardWidth * c.scaleAt(-lane.Length/8)
	stripeWidth := boardWidth * math.Ceil(2/boardPixels)
	stripe := int(math.Round(at.X / stripeWidth))
	grain := 0.03 * art.Noise(stripe, 3)
	if stripe%2 != 0 {
		grain += 0.13
	}
	shine := 0.22 * math.Exp(-at.X*at.X/70) * math.Exp(-math.Abs(at.Y+150)/260)
	return art.Tone{Material: kit.Maple, Light: min(0.46+grain+shine, maxBoardLight)}
}

// arrowTip returns where the tip of an arrow is. The middle arrow is number 0, and the arrows to
// its left have negative numbers.
func arrowTip(arrow float64) lane.Point {
	const (
		middleDepth = 18*12 - lane.Length
		// setBack is how much nearer to the foul line each arrow is than its inner neighbour.
		setBack = 22
	)
	return lane.Point{X: arrow * boardsPerArrow * boardWidth, Y: middleDepth - setBack*math.Abs(arrow)}
}

// onArrow reports whether a point on the boards is on an arrow. The lens would flatten the arrows,
// so they are drawn as long on the screen as they are wide.
func (c laneCamera) onArrow(at lane.Point, scale, row float64) bool {
	const arrowLength = 1.3
	arrow := math.Round(at.X / (boardsPerArrow * boardWidth))
	if c.viewpoint != LaneFromBehind || math.Abs(arrow) > arrowsPerSide {
		return false
	}
	tip := arrowTip(arrow)
	// An arrow is made of whole pixels, since a blend of so few would be a smudge.
	tipX, tipRow := c.project(tip, 0)
	across := math.Abs(math.Floor(c.centreX+at.X*scale) - math.Floor(tipX))
	behindTip := math.Floor(row) - math.Floor(tipRow)
	return across <= behindTip && behindTip < math.Round(arrowLength*c.scaleAt(tip.Y))
}

// oilAt returns how much oil shows at a pixel, from 0 to 1, and whether the pixel is on the oiled
// part of the lane at all.
func (c laneCamera) oilAt(oil *lane.Oil, x, y float64) (amount float64, onPattern bool) {
	const dryFriction = 0.46 // At this friction no oil is left to see.
	depth, onFloor := c.depthAt(y)
	at := lane.Point{X: (x - c.centreX) / c.scaleAt(depth), Y: depth}
	if !onFloor || math.Abs(at.X) > lane.HalfWidth || depth < -lane.Length || depth >= lane.OilLength-lane.Length {
		return 0, false
	}
	return max(1-oil.Friction(at)/dryFriction, 0), true
}
