package draw

import (
	"image"
	"math"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// hullGap keeps a ship short of the ends of its cells, so that two ships in line do not look like one.
const hullGap = 0.06

// hull is a ship seen from above. Its bow is to the right, or at the top if it lies down the board.
type hull struct {
	ship      battleship.Ship
	down      bool
	condition Condition
}

// size returns the columns and rows that the ship covers.
func (h hull) size() image.Point {
	return kit.If(h.down, image.Pt(1, h.ship.Size()), image.Pt(h.ship.Size(), 1))
}

// layers returns the ship's scene, over its shadow and the foam round it if those can be seen.
func (h hull) layers(pixel pixelSize) []art.Scene {
	if !pixel.isFine() {
		return []art.Scene{h.scene(pixel)}
	}
	// outside returns about how far a point is outside the hull.
	outside := func(x, y float64) float64 {
		along, across := h.coordinates(x, y)
		length := float64(h.ship.Size())
		amidships := min(max(along, 0.15), length-0.15)
		return art.Length(along-amidships, max(math.Abs(across)-shipClasses[h.ship].halfWidth(amidships, length), 0))
	}
	shadow := func(x, y float64) art.Tone {
		return art.Tone{Material: kit.Depths, Fade: 0.4 + 0.6*art.Blend(outside(x-0.07, y-0.1), 0, 0.16)}
	}
	foam := func(x, y float64) art.Tone {
		reach := 0.03 + 0.1*art.Ripple(7*x+9, 7*y+9)
		return art.Tone{Material: kit.Spray, Light: 0.85, Fade: 0.35 + 0.65*art.Blend(outside(x, y), 0, reach)}
	}
	return []art.Scene{shadow, foam, h.scene(pixel)}
}

// scene returns the ship, measured in cells from the top left corner of its first cell.
func (h hull) scene(pixel pixelSize) art.Scene {
	class := shipClasses[h.ship]
	length := float64(h.ship.Size())
	if h.condition == Wrecked {
		// A wreck lies low, so that water shows between two wrecks that touch.
		class.halfBeam = min(class.halfBeam, 0.5-0.6*float64(pixel))
	}
	return func(x, y float64) art.Tone {
		along, across := h.coordinates(x, y)
		var tone art.Tone
		if pixel.isFlat() {
			tone = class.flatTone(along, across, h, pixel)
		} else {
			tone = class.tone(along, across, length, pixel)
		}
		fromCrack := math.Abs(along - 0.55*length + 0.5*across + 0.2*art.Ripple(6*across+9, 0))
		switch {
		case tone.Material == kit.Nothing || h.condition == Afloat:
			return tone
		case h.condition == InHand:
			return art.Tone{Material: kit.Selection, Light: 0.1 + 0.9*tone.Light}
		case fromCrack < max(0.04, 0.5*float64(pixel)) && !pixel.isFlat():
			return art.Tone{Material: kit.Rust}
		case pixel.isFine(): // The wreck's ends are under water.
			tone.Fade = 0.55 * art.Blend(fromCrack+0.5*art.Ripple(3*x, 3*y), 0.2*length, 0.65*length)
		}
		return art.Tone{Material: kit.Rust, Light: 0.25 + 0.58*tone.Light, Fade: tone.Fade}
	}
}

// coordinates converts a point of the ship's scene to its distances from the stern and from the keel.
func (h hull) coordinates(x, y float64) (along, across float64) {
	if h.down {
		return float64(h.ship.Size()) - y, x - 0.5
	}
	return x, y - 0.5
}

// halfWidth returns how far the hull reaches from the keel at a point along it, or 0 beyond its ends.
func (c *shipClass) halfWidth(along, length float64) float64 {
	toBow := (length - hullGap - along) / c.bow
	toStern := (along - hullGap) / c.stern
	switch {
	case toBow <= 0 || toStern <= 0:
		return 0
	case toBow < 1:
		return c.halfBeam * math.Pow(toBow*(2-toBow), 0.8)
	case toStern < 1:
		return c.halfBeam * (c.sternWidth + (1-c.sternWidth)*math.Sqrt(toStern*(2-toStern)))
	default:
		return c.halfBeam
	}
}

// tone returns the ship's tone at a point.
func (c *shipClass) tone(along, across, length float64, pixel pixelSize) art.Tone {
	var tone art.Tone
	if hullEdge := c.halfWidth(along, length); math.Abs(across) < hullEdge {
		deckEdge := hullEdge - max(0.06, min(0.7*float64(pixel), hullEdge-0.14))
		switch {
		case across <= -deckEdge:
			tone = art.Tone{Material: c.side, Light: 0.76}
		case across >= deckEdge:
			tone = art.Tone{Material: c.side, Light: 0.34}
		default:
			tone = c.deck
			tone.Light -= 0.35 * across
			if pixel.isFine() { // The deck's planks or plates.
				tone.Light += 0.1 * (art.Noise(int(3*along), int(14*across+20)) - 0.5)
			}
		}
	}
	for _, f := range c.fittings {
		fittingTone := f.tone(along, across-f.across, length, pixel)
		switch underHull := f.kind == fin && tone.Material != kit.Nothing; {
		case underHull:
		case fittingTone.Material != kit.Nothing:
			tone = fittingTone
		case pixel.isFine() && f.kind < runway:
			tone.Light -= 0.3 * art.Blend(f.outside(along+0.03, across-f.across-0.05, pixel), 0.06, -0.02)
		}
	}
	return tone
}

// outside returns how far a point is outside the fitting, and is negative within it. Across is measured
// from the fitting's centre line. Where there are pixels enough, the corners are round.
func (f *fitting) outside(along, across float64, pixel pixelSize) float64 {
	halfLength, halfWidth := (f.to-f.from)/2, max(f.halfWidth, float64(pixel)/2)
	corner := kit.If(pixel.isFine(), 0.7*min(halfLength, halfWidth), 0)
	x := math.Abs(along-f.from-halfLength) - halfLength + corner
	y := math.Abs(across) - halfWidth + corner
	return art.Length(max(x, 0), max(y, 0)) + min(max(x, y), 0) - corner
}

// tone returns the fitting's tone at a point, where across is measured from the fitting's centre line.
func (f *fitting) tone(along, across, length float64, pixel pixelSize) art.Tone {
	const gunLength = 0.3
	gunsFrom := f.to
	if f.to < length/2 {
		gunsFrom = f.from - gunLength
	}
	onGun := math.Abs(math.Abs(across)-0.06) < max(0.025, float64(pixel)/3)
	inset := -f.outside(along, across, pixel)
	// A tall fitting has a second tier, or a rim, too fine for half blocks.
	onTop := inset > 0.055 || !pixel.isFine()
	switch {
	case f.kind == turret && along >= gunsFrom && along < gunsFrom+gunLength && onGun:
		return art.Tone{Material: kit.Metal, Light: 0.05}
	case inset <= 0:
		return art.Tone{}
	case f.kind == bridge:
		return art.Tone{Material: kit.Metal, Light: kit.If(onTop, 0.92, 0.62) - 0.7*across}
	case f.kind == funnel:
		return art.Tone{Material: kit.Metal, Light: kit.If(onTop, 0.03, 0.4)}
	case f.kind == turret:
		return art.Tone{Material: kit.Metal, Light: kit.If(pixel.isFine(), 0.3+1.6*inset, 0.24) - 0.6*across}
	case f.kind == fin:
		return art.Tone{Material: kit.Rubber, Light: 0.38}
	default: // A runway is a line of dashes.
		onDash := math.Mod(2*along+0.2, 1) < 0.6
		return art.ToneIf(onDash && across > -0.04 && across <= max(float64(pixel), 0.05)-0.04, kit.Ivory, 0.8)
	}
}
