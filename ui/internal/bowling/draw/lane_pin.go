package draw

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// pinRadii holds a pin's radius, in inches, at each inch of its height, before its crown is rounded off.
var pinRadii = [...]float64{1.02, 1.5, 1.95, 2.25, 2.38, 2.36, 2.2, 1.85, 1.42, 1.05, 0.9, 0.97, 1.17, 1.29, 1.29, 1.29}

const (
	// pinBellyHeight is the height at which a pin is widest.
	pinBellyHeight = 4
	pinCrownHeight = 1.5
	// pinMargin is a little more than a pin's greatest radius.
	pinMargin = 2.5
)

// pinRadius returns a pin's radius at any height, on a smooth curve through pinRadii, and 0 above or
// below the pin.
func pinRadius(height float64) float64 {
	if height < 0 || height >= lane.PinHeight {
		return 0
	}
	inch := int(height + 0.5)
	radiusAt := func(inch int) float64 { return pinRadii[kit.Clamp(inch, len(pinRadii))] }
	offset := height - float64(inch)
	before, after := (0.5-offset)*(0.5-offset)/2, (0.5+offset)*(0.5+offset)/2
	radius := before*radiusAt(inch-1) + (1-before-after)*radiusAt(inch) + after*radiusAt(inch+1)
	intoCrown := max(height-(lane.PinHeight-pinCrownHeight), 0) / pinCrownHeight
	return radius * math.Sqrt(1-intoCrown*intoCrown)
}

// pinTone returns the tone of a pin at a height, and from -1 to 1 across its width. The edges are
// dark, which sets the pin off from the pins behind. Real pixels have room for two stripes, and a gloss.
func pinTone(across, height float64, inPixels bool) art.Tone {
	const stripesMiddle, stripesReach, gapReach = 10.1, 0.9, 0.25
	light := 0.97 - 0.42*(across+0.2)*(across+0.2) - 0.14*art.Blend(height, pinBellyHeight, 0)
	fromStripes := math.Abs(height - stripesMiddle)
	if inPixels {
		light += 0.12*art.Blend(math.Abs(across+0.4), 0.25, 0) - 0.07
	}
	if fromStripes < stripesReach && (fromStripes > gapReach || !inPixels) {
		return art.Tone{Material: kit.Crimson, Light: light - 0.35}
	}
	return art.Tone{Material: kit.Ivory, Light: light}
}

// pinOutline is a pin as the camera sees it, measured in steps along its axis on the screen.
type pinOutline struct {
	// start is the distance in units from the pin's base to the first step. It is negative.
	start float64
	// For each step, halfWidth holds half the pin's width in units, and height holds the height on
	// the pin, in inches, of the part that shows there.
	halfWidth, height []float64
}

// newPinOutline stacks discs along an axis that is length units long. The shorter the axis, the
// more the pin points at the camera, and the rounder each disc looks. If headNearest is set, discs
// near the head cover those near the base that are only a little wider.
func newPinOutline(length, scale, stepsPerUnit float64, headNearest bool) pinOutline {
	sideOn := length / (lane.PinHeight * scale)
	roundness := math.Sqrt(max(1-sideOn*sideOn, 0.01))
	overhang := pinRadii[pinBellyHeight]*scale*roundness + 0.5
	steps := int((length+2*overhang)*stepsPerUnit) + 1
	discs := lane.PinHeight * scale * stepsPerUnit
	o := pinOutline{start: -overhang, halfWidth: make([]float64, steps), height: make([]float64, steps)}
	for disc := range int(discs) {
		height := (float64(disc) + 0.5) / discs * lane.PinHeight
		radius := pinRadius(height) * scale
		centre := height/lane.PinHeight*length + overhang
		thickness := max(radius*roundness, 1/stepsPerUnit)
		lastStep := min(int((centre+thickness)*stepsPerUnit), steps-1)
		for i := max(int((centre-thickness)*stepsPerUnit), 0); i <= lastStep; i++ {
			offset := ((float64(i)+0.5)/stepsPerUnit - centre) / thickness // It runs from -1 to 1 through the disc.
			halfWidth := radius * math.Sqrt(max(1-offset*offset, 0))
			if halfWidth > o.halfWidth[i] || headNearest && halfWidth > 0.8*o.halfWidth[i] {
				o.halfWidth[i] = max(halfWidth, o.halfWidth[i])
				o.height[i] = height
			}
		}
	}
	return o
}

// pinShapes returns the pins of a frame, and what they cast on the floor.
func pinShapes(t *kit.Theme, cam *laneCamera, frame lane.Frame) []laneShape {
	var shapes []laneShape
	for _, pose := range frame.Pins {
		if pose.Gone {
			continue
		}
		// reach is how far the base and the head each lie from the pin's middle, along the floor.
		reach := lane.PinHeight / 2 * math.Sin(pose.Tilt*math.Pi/2)
		base := lane.Point{X: pose.At.X - pose.Toward.X*reach, Y: pose.At.Y - pose.Toward.Y*reach}
		head := lane.Point{X: pose.At.X + pose.Toward.X*reach, Y: pose.At.Y + pose.Toward.Y*reach}
		shapes = append(shapes, pinShape(t, cam, pose, base, head).grounded(t, cam, base, head, 1.4*pinMargin)...)
	}
	return shapes
}

// pinShape returns a pin that stands, tips or lies at any angle, with its ends over two places. Pins
// that are further back, or are down, are darker, so that it is plain which pins still stand.
func pinShape(t *kit.Theme, cam *laneCamera, pose lane.Pose, base, head lane.Point) laneShape {
	lean, upright := math.Sincos(pose.Tilt * math.Pi / 2)
	baseHeight := 1.8 * lean
	if math.Abs(pose.At.X) > lane.HalfWidth+2 {
		baseHeight -= 1.5 // The pin is in the gutter.
	}
	baseX, baseY := cam.project(base, baseHeight)
	headX, headY := cam.project(head, baseHeight+lane.PinHeight*upright)
	scale := cam.scaleAt(pose.At.Y)
	isSmall := cam.viewpoint == LaneFromBehind && !t.HasPixels()
	if isSmall { // Each pin stands in the middle of a column, so that all are drawn alike.
		baseX = math.Floor(baseX) + 0.5
		headX = baseX
	}
	length := max(art.Length(headX-baseX, headY-baseY), 0.01)
	axisX, axisY := (headX-baseX)/length, (headY-baseY)/length
	stepsPerUnit := 3 / art.PixelSize(t)
	outline := newPinOutline(length, scale, stepsPerUnit, pose.Toward.Y < 0 && pose.Tilt > 0.5)
	dimming := 0.26*max(pose.At.Y, 0)/lane.DeckDepth + 0.06*pose.Tilt
	// The light is from the upper left, whichever way the pin lies.
	litSide := math.Copysign(1, axisX-axisY)
	inPixels := t.HasPixels()
	toneAt := func(x, y float64) art.Tone {
		x, y = x-baseX, y-baseY
		along := (x*axisX + y*axisY - outline.start) * stepsPerUnit
		across := y*axisX - x*axisY
		step := int(along)
		if along < 0 || step >= len(outline.halfWidth) || math.Abs(across) >= outline.halfWidth[step] {
			return art.Tone{}
		}
		tone := pinTone(litSide*across/outline.halfWidth[step], outline.height[step], inPixels)
		tone.Light -= dimming
		return tone
	}
	area := art.Around(baseX, baseY, headX, headY, pinMargin*scale)
	return laneShape{depth: pose.At.Y, area: area, toneAt: toneAt, isSmall: isSmall}
}
