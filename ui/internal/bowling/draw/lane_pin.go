package draw

import (
	"math"

	"arcade/bowling/lane"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// pinRadii is a pin's radius, in inches, at each inch of its height.
var pinRadii = [...]float64{1.02, 1.5, 1.95, 2.25, 2.38, 2.36, 2.2, 1.85, 1.42, 1.05, 0.9, 0.97, 1.17, 1.27, 1.08, 0.2}

func pinRadius(height float64) float64 {
	if height < 0 || height >= lane.PinHeight {
		return 0
	}
	inch, part := math.Modf(height)
	return pinRadii[int(inch)]*(1-part) + pinRadii[int(inch)+1]*part
}

// pinTone shades a pin at a height, and from -1 to 1 across. Its dark edge sets it off
// from the pins behind.
func pinTone(across, height float64) art.Tone {
	light := 1 - 0.55*(across+0.18)*(across+0.18)
	if height > 9.2 && height < 11 {
		return art.Tone{Material: kit.Crimson, Light: light - 0.3}
	}
	return art.Tone{Material: kit.Ivory, Light: light}
}

// pinOutline is a pin as the camera sees it: at each step along its axis on the screen, how
// wide it is and which height of it shows.
type pinOutline struct {
	start             float64
	halfWidth, height []float64
}

const stepsInAPixel = 3

// newPinOutline stacks discs along an axis of some length in pixels. The shorter that is,
// the more the pin points at the camera, and the rounder each disc looks.
func newPinOutline(length, scale float64, headNearest bool) pinOutline {
	const discs = 45
	sideOn := length / (lane.PinHeight * scale)
	roundness := math.Sqrt(max(1-sideOn*sideOn, 0))
	reach := pinRadii[4]*scale*roundness + 0.5
	steps := int((length+2*reach)*stepsInAPixel) + 1
	o := pinOutline{-reach, make([]float64, steps), make([]float64, steps)}
	for disc := range discs {
		height := (float64(disc) + 0.5) / discs * lane.PinHeight
		radius, centre := pinRadius(height)*scale, height/lane.PinHeight*length
		thickness := max(radius*roundness, length/discs)
		for i := max(int((centre-thickness+reach)*stepsInAPixel), 0); i < steps; i++ {
			off := ((float64(i)+0.5)/stepsInAPixel - reach - centre) / thickness
			if off >= 1 {
				break
			}
			if wide := radius * math.Sqrt(max(1-off*off, 0)); wide > o.halfWidth[i] || headNearest && wide > 0.8*o.halfWidth[i] {
				o.halfWidth[i], o.height[i] = max(wide, o.halfWidth[i]), height
			}
		}
	}
	return o
}

// pinShape draws a pin that stands, tips or lies at any angle. Those further back, and
// those that are down, are darker, so that what still stands is plain.
func pinShape(cam laneCamera, pose lane.Pose) laneShape {
	lean, upright := math.Sincos(pose.Tilt * math.Pi / 2)
	half, rest := lane.PinHeight/2*lean, 1.8*lean
	if math.Abs(pose.At.X) > lane.HalfWidth+2 {
		rest -= 1.5 // It is in the gutter.
	}
	baseX, baseY := cam.project(lane.Point{X: pose.At.X - pose.Toward.X*half, Y: pose.At.Y - pose.Toward.Y*half}, rest)
	headX, headY := cam.project(lane.Point{X: pose.At.X + pose.Toward.X*half, Y: pose.At.Y + pose.Toward.Y*half}, rest+lane.PinHeight*upright)
	scale, length := cam.scaleAt(pose.At.Y), max(math.Hypot(headX-baseX, headY-baseY), 0.01)
	alongX, alongY := (headX-baseX)/length, (headY-baseY)/length
	o := newPinOutline(length, scale, pose.Toward.Y < 0 && pose.Tilt > 0.5)
	dimming := 0.26*max(pose.At.Y, 0)/lane.DeckDepth + 0.06*pose.Tilt
	// The light is from the upper left, whichever way the pin lies.
	lit := math.Copysign(1, alongX-alongY)
	return laneShape{pose.At.Y, pixelsAround(baseX, baseY, headX, headY, 2.5*scale), func(x, y float64) art.Tone {
		x, y = x-baseX, y-baseY
		step, across := (x*alongX+y*alongY-o.start)*stepsInAPixel, y*alongX-x*alongY
		if step < 0 || int(step) >= len(o.halfWidth) || math.Abs(across) >= o.halfWidth[int(step)] {
			return art.Tone{}
		}
		tone := pinTone(lit*across/o.halfWidth[int(step)], o.height[int(step)])
		tone.Light -= dimming
		return tone
	}}
}

// pinReflection is a standing pin in the polish of the boards.
func pinReflection(cam laneCamera, pose lane.Pose) laneShape {
	const reach = 8
	x0, y0 := cam.project(pose.At, 0)
	scale := cam.scaleAt(pose.At.Y)
	return laneShape{floorDepth, pixelsAround(x0, y0, x0, y0+reach*scale, 2.5*scale), func(x, y float64) art.Tone {
		switch across, down := math.Abs(x-x0)/scale, (y-y0)/scale; {
		case math.Hypot(across/2.3, down/0.9) < 1:
			return art.Tone{Material: kit.Maple, Light: 0.18}
		case down < reach && across < 0.8*pinRadius(down):
			return art.Tone{Material: kit.Maple, Light: 0.92 - 0.035*down}
		default:
			return art.Tone{}
		}
	}}
}
