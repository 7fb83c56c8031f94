package draw

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// pinRadii holds a pin's radius, in inches, at each inch of its height.
var pinRadii = [...]float64{1.02, 1.5, 1.95, 2.25, 2.38, 2.36, 2.2, 1.85, 1.42, 1.05, 0.9, 0.97, 1.17, 1.27, 1.08, 0.2}

const (
	// pinBellyHeight is the height at which a pin is widest.
	pinBellyHeight = 4
	// pinMargin is a little more than a pin's greatest radius.
	pinMargin = 2.5
)

// pinRadius returns a pin's radius at any height, and 0 above or below the pin.
func pinRadius(height float64) float64 {
	if height < 0 || height >= lane.PinHeight {
		return 0
	}
	inch, fraction := math.Modf(height)
	return pinRadii[int(inch)]*(1-fraction) + pinRadii[int(inch)+1]*fraction
}

// pinTone returns the tone of a pin at a height, and from -1 to 1 across its width. The edges are
// dark, which sets the pin off from the pins behind.
func pinTone(across, height float64) art.Tone {
	const stripeBottom, stripeTop = 9.2, 11
	light := 1 - 0.55*(across+0.18)*(across+0.18)
	if height > stripeBottom && height < stripeTop {
		return art.Tone{Material: kit.Crimson, Light: light - 0.3}
	}
	return art.Tone{Material: kit.Ivory, Light: light}
}

// pinOutline is a pin as the camera sees it, measured in steps along its axis on the screen.
type pinOutline struct {
	// start is the distance in pixels from the pin's base to the first step. It is negative.
	start float64
	// For each step, halfWidth holds half the pin's width in pixels, and height holds the height on
	// the pin, in inches, of the part that shows there.
	halfWidth, height []float64
}

const outlineStepsPerPixel = 3

// newPinOutline stacks discs along an axis that is length pixels long. The shorter the axis, the
// more the pin points at the camera, and the rounder each disc looks. If headNearest is set, discs
// near the head cover those near the base that are only a little wider.
func newPinOutline(length, scale float64, headNearest bool) pinOutline {
	const discs = 45
	sideOn := length / (lane.PinHeight * scale)
	roundness := math.Sqrt(max(1-sideOn*sideOn, 0))
	overhang := pinRadii[pinBellyHeight]*scale*roundness + 0.5
	steps := int((length+2*overhang)*outlineStepsPerPixel) + 1
	o := pinOutline{start: -overhang, halfWidth: make([]float64, steps), height: make([]float64, steps)}

	for disc := range discs {
		height := (float64(disc) + 0.5) / discs * lane.PinHeight
		radius := pinRadius(height) * scale
		centre := height / lane.PinHeight * length
		thickness := max(radius*roundness, length/discs)
		firstStep := max(int((centre-thickness+overhang)*outlineStepsPerPixel), 0)
		for i := firstStep; i < steps; i++ {
			// offset runs from -1 to 1 through the disc.
			offset := ((float64(i)+0.5)/outlineStepsPerPixel - overhang - centre) / thickness
			if offset >= 1 {
				break
			}
			halfWidth := radius * math.Sqrt(max(1-offset*offset, 0))
			if halfWidth > o.halfWidth[i] || headNearest && halfWidth > 0.8*o.halfWidth[i] {
				o.halfWidth[i] = max(halfWidth, o.halfWidth[i])
				o.height[i] = height
			}
		}
	}
	return o
}

// pinShape returns a pin that stands, tips or lies at any angle. Pins that are further back, or are
// down, are darker, so that it is plain which pins still stand.
func pinShape(cam laneCamera, pose lane.Pose) laneShape {
	lean, upright := math.Sincos(pose.Tilt * math.Pi / 2)
	baseHeight := 1.8 * lean
	if math.Abs(pose.At.X) > lane.HalfWidth+2 {
		baseHeight -= 1.5 // The pin is in the gutter.
	}
	// reach is how far the base and the head each lie from the pin's middle, along the floor.
	reach := lane.PinHeight / 2 * lean
	base := lane.Point{X: pose.At.X - pose.Toward.X*reach, Y: pose.At.Y - pose.Toward.Y*reach}
	head := lane.Point{X: pose.At.X + pose.Toward.X*reach, Y: pose.At.Y + pose.Toward.Y*reach}
	baseX, baseY := cam.project(base, baseHeight)
	headX, headY := cam.project(head, baseHeight+lane.PinHeight*upright)

	scale := cam.scaleAt(pose.At.Y)
	length := max(math.Hypot(headX-baseX, headY-baseY), 0.01)
	axisX, axisY := (headX-baseX)/length, (headY-baseY)/length
	headNearest := pose.Toward.Y < 0 && pose.Tilt > 0.5
	outline := newPinOutline(length, scale, headNearest)
	dimming := 0.26*max(pose.At.Y, 0)/lane.DeckDepth + 0.06*pose.Tilt
	// The light is from the upper left, whichever way the pin lies.
	litSide := math.Copysign(1, axisX-axisY)

	toneAt := func(x, y float64) art.Tone {
		x, y = x-baseX, y-baseY
		along := (x*axisX + y*axisY - outline.start) * outlineStepsPerPixel
		across := y*axisX - x*axisY
		step := int(along)
		if along < 0 || step >= len(outline.halfWidth) || math.Abs(across) >= outline.halfWidth[step] {
			return art.Tone{}
		}
		tone := pinTone(litSide*across/outline.halfWidth[step], outline.height[step])
		tone.Light -= dimming
		return tone
	}
	return laneShape{depth: pose.At.Y, area: pixelsAround(baseX, baseY, headX, headY, pinMargin*scale), toneAt: toneAt}
}

// pinReflection returns a standing pin's shadow, and its reflection in the polish of the boards.
func pinReflection(cam laneCamera, pose lane.Pose) laneShape {
	const length = 8
	x0, y0 := cam.project(pose.At, 0)
	scale := cam.scaleAt(pose.At.Y)
	toneAt := func(x, y float64) art.Tone {
		across := math.Abs(x-x0) / scale
		down := (y - y0) / scale
		switch {
		case math.Hypot(across/2.3, down/0.9) < 1:
			return art.Tone{Material: kit.Maple, Light: 0.18}
		case down < length && across < 0.8*pinRadius(down):
			return art.Tone{Material: kit.Maple, Light: 0.92 - 0.035*down}
		default:
			return art.Tone{}
		}
	}
	area := pixelsAround(x0, y0, x0, y0+length*scale, pinMargin*scale)
	return laneShape{depth: floorDepth, area: area, toneAt: toneAt}
}
