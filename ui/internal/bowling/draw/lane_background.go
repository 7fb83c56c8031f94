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
	// capWidth is the width of the lit strip between two lanes, and lanePitch is from one lane to the next.
	capWidth  = 2.4
	lanePitch = 2*lane.WallOffset + capWidth
	// pitHeight is the height of the opening behind the pins.
	pitHeight = 15.5
)

// laneBackground is all that does not move while a ball rolls. It is the subject of a cached picture.
type laneBackground struct {
	laneCamera
	bumpers bool
	// pixel is the size of a pixel in units.
	pixel float64
}

func (b *laneBackground) paint(t *kit.Theme, p *art.Picture) {
	p.Paint(p.Bounds(), art.Smooth, b.toneAt)
	p.Paint(p.Bounds(), art.Crisp, b.darknessAt)
	p.Flatten()
	if !t.HasPictures() { // The boards are blank in a sketch, so their edges are drawn.
		trace(t, p, &b.laneCamera, func(float64) (float64, bool) { return -lane.HalfWidth, true }, edgeTone, "╱")
		trace(t, p, &b.laneCamera, func(float64) (float64, bool) { return lane.HalfWidth, true }, edgeTone, "╲")
	}
}

var edgeTone = art.Tone{Material: kit.Planks}

// toneAt returns the tone of the floor or the wall. The lanes on each side are copies of this one.
func (b *laneBackground) toneAt(x, y float64) art.Tone {
	at, scale, onFloor := b.floorAt(x, y)
	if !onFloor {
		return b.wallTone(x, y)
	}
	isOwnLane := math.Abs(at.X) < lanePitch/2
	at.X -= lanePitch * math.Round(at.X/lanePitch)
	fromCentre := math.Abs(at.X)
	switch {
	case fromCentre < lane.HalfWidth && isOwnLane && b.isMarked(at, scale):
		return art.Tone{Material: kit.Maple}
	case fromCentre < lane.HalfWidth:
		return b.boardTone(at)
	case b.bumpers && isOwnLane && fromCentre < lane.HalfWidth+bumperWidth && at.Y < 0:
		return art.Tone{Material: kit.Plastic, Light: 0.75 - 0.1*(fromCentre-lane.HalfWidth)}
	case fromCentre < lane.WallOffset:
		acrossGutter := (fromCentre - lane.HalfWidth) / (lane.WallOffset - lane.HalfWidth)
		return art.Tone{Material: kit.Smoke, Light: 0.5 - 1.7*acrossGutter*(1-acrossGutter)}
	default:
		return art.Tone{Material: kit.Neon, Light: 0.35 + (fromCentre-lane.WallOffset)/capWidth}
	}
}

// wallTone returns the tone of the back wall, which has a strip of light over the mouth of each pit.
func (b *laneBackground) wallTone(x, y float64) art.Tone {
	scale := b.scaleAt(lane.DeckDepth)
	_, floorRow := b.project(lane.Point{Y: lane.DeckDepth}, 0)
	across := (x - b.centreX) / scale
	abovePit := (floorRow-y)/scale - pitHeight
	switch {
	case abovePit > 0.7:
		return art.Tone{Material: kit.Night, Light: 0.36 + 0.6/(1+abovePit/4+across*across/900)}
	case abovePit > 0:
		return art.Tone{Material: kit.Dawn, Light: 0.52}
	case math.Abs(across-lanePitch*math.Round(across/lanePitch)) > lane.WallOffset:
		return art.Tone{Material: kit.Neon, Light: 0.1 - 0.03*abovePit}
	default:
		return art.Tone{Material: kit.Night, Light: 0.2 / (1 - abovePit/2)}
	}
}

// darknessAt is the layer that leaves the other lanes and the back of the deck in the dark.
func (b *laneBackground) darknessAt(x, y float64) art.Tone {
	at, _, onFloor := b.floorAt(x, y)
	fromCentre := math.Abs(at.X)
	switch {
	case !onFloor:
		fromCentre = math.Abs(x-b.centreX) / b.scaleAt(lane.DeckDepth)
		return art.Tone{Material: kit.Night, Light: 0.3, Fade: 1 - 0.7*art.Blend(fromCentre, lanePitch/2, lanePitch)}
	case fromCentre > lanePitch/2+capWidth/2:
		return art.Tone{Material: kit.Night, Light: 0.36, Fade: 0.3 - 0.2*art.Blend(fromCentre, lanePitch/2, lanePitch)}
	case at.Y > lane.DeckDepth-9: // The deck darkens toward the pit.
		shadow := 0.48 * art.Blend(at.Y, lane.DeckDepth-9, lane.DeckDepth)
		return art.Tone{Material: kit.Night, Light: 0.2, Fade: 1 - shadow}
	}
	return art.Tone{}
}

// boardTone returns the tone at a point on the boards, each of which is a plank of its own.
func (b *laneBackground) boardTone(at lane.Point) art.Tone {
	if at.Y < -lane.Length { // This is the approach, before the foul line.
		return art.Tone{Material: kit.Maple, Light: 0.2}
	}
	// Boards narrower than two pixels would only blur, so several are drawn as one.
	boardsInOne := math.Ceil(2 * b.pixel / (boardWidth * b.scaleAt(-lane.Length/8)))
	across := at.X / (boardWidth * boardsInOne)
	board := math.Round(across)
	light := 0.42 + 0.08*float64(int(board)&1)
	if boardsInOne == 1 {
		const plankLength = 190
		plank := at.Y/plankLength + 7*art.Noise(int(board), 1)
		grain := art.Ripple(5*across, at.Y/40)
		light = 0.34 + 0.15*art.Noise(int(board), int(math.Floor(plank))) + 0.05*grain
	}
	shine := art.Blend(math.Abs(at.X), lane.HalfWidth, 0) * art.Blend(math.Abs(at.Y+170), 420, 0)
	return art.Tone{Material: kit.Maple, Light: light + 0.22*shine + 0.1*art.Blend(at.Y, -90, 0)}
}

// isMarked reports whether a point on the boards is on one of the seven arrows. They are longer than
// life, since the lens would flatten them.
func (b *laneBackground) isMarked(at lane.Point, scale float64) bool {
	const (
		boardsApart = 5
		middleTip   = 18*12 - lane.Length
		// setBack is how much nearer to the foul line each arrow is than its inner neighbour.
		setBack, length = 22, 42
	)
	arrow := math.Round(at.X / (boardsApart * boardWidth))
	behindTip := middleTip - setBack*math.Abs(arrow) - at.Y
	halfWidth := max(0.9*behindTip/length, 0.5*b.pixel/scale)
	onAxis := math.Abs(at.X-arrow*boardsApart*boardWidth) < halfWidth
	return math.Abs(arrow) <= 3 && behindTip > 0 && behindTip < length && onAxis
}

// oilScene shows the oil on the boards: the more there is, the darker.
func (c *laneCamera) oilScene(oil *lane.Oil) art.Scene {
	const dryFriction, leastVisible = 0.46, 0.08
	return func(x, y float64) art.Tone {
		at, _, onFloor := c.floorAt(x, y)
		if !onFloor || math.Abs(at.X) > lane.HalfWidth || at.Y < -lane.Length || at.Y >= lane.OilLength-lane.Length {
			return art.Tone{}
		}
		amount := 1 - oil.Friction(at)/dryFriction
		return art.ToneIf(amount > leastVisible, kit.Oil, 1-amount)
	}
}
