package draw

import (
	"math"
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// hullGap keeps a ship short of the ends of its cells, so that two ships in line do not look like one.
const hullGap = 0.06

// hullScene returns a ship seen from above, measured in cells from the top left corner of its
// first cell. The bow is to the right, or at the top if the ship lies down the board.
func hullScene(ship battleship.Ship, down bool, condition Condition, scale Scale) art.Scene {
	class := shipClasses[ship]
	length := float64(ship.Size())
	pixel := 1 / float64(scale)
	if condition == Wrecked {
		// A wreck lies low, so that water shows between two wrecks that touch.
		class.halfBeam = min(class.halfBeam, 0.5-0.6*pixel)
	}
	if condition == InHand {
		// A runway's dashes would make each move of the ship take many more bytes to send.
		isRunway := func(f fitting) bool { return f.kind == runway }
		class.fittings = slices.DeleteFunc(slices.Clone(class.fittings), isRunway)
	}
	return func(x, y float64) art.Tone {
		along, across := hullCoordinates(x, y, length, down)
		var tone art.Tone
		if scale <= maxFlatScale {
			tone = class.flatTone(along, across, ship.Size(), int(scale), condition)
		} else {
			tone = class.tone(along, across, length, pixel)
		}
		switch {
		case tone.Material == kit.Nothing || condition == Afloat:
			return tone
		case condition == InHand:
			return art.Tone{Material: kit.Selection, Light: 0.1 + 0.9*tone.Light}
		case math.Abs(along-0.55*length+0.5*across) < 0.5*pixel && scale > maxFlatScale: // The crack across a wreck.
			return art.Tone{Material: kit.Rust}
		default:
			return art.Tone{Material: kit.Rust, Light: 0.25 + 0.58*tone.Light}
		}
	}
}

// hullCoordinates converts a point of a [hullScene] to its distances from the stern and from the keel.
func hullCoordinates(x, y, length float64, down bool) (along, across float64) {
	if down {
		return length - y, x - 0.5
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

// tone returns the ship's tone at a point. The pixel is the size of one pixel in cells, and is
// used to keep fine lines from vanishing.
func (c *shipClass) tone(along, across, length, pixel float64) art.Tone {
	var tone art.Tone
	if hullEdge := c.halfWidth(along, length); math.Abs(across) < hullEdge {
		deckEdge := hullEdge - max(0.09, min(0.7*pixel, hullEdge-0.14))
		switch {
		case across <= -deckEdge:
			tone = art.Tone{Material: c.side, Light: 0.76}
		case across >= deckEdge:
			tone = art.Tone{Material: c.side, Light: 0.34}
		default:
			tone = c.deck
			tone.Light -= 0.35 * across
		}
	}
	for _, f := range c.fittings {
		fittingTone := f.tone(along, across-f.across, length, pixel)
		underHull := f.kind == fin && tone.Material != kit.Nothing
		if fittingTone.Material != kit.Nothing && !underHull {
			tone = fittingTone
		}
	}
	return tone
}

// tone returns the fitting's tone at a point, where across is measured from the fitting's centre line.
func (f *fitting) tone(along, across, length, pixel float64) art.Tone {
	const gunLength = 0.3
	halfWidth := max(f.halfWidth, pixel/2)
	within := along >= f.from && along < f.to && math.Abs(across) < halfWidth
	gunsFrom := f.to
	if f.to < length/2 {
		gunsFrom = f.from - gunLength
	}
	showsGuns := f.kind == turret
	switch {
	case showsGuns && along >= gunsFrom && along < gunsFrom+gunLength && math.Abs(across) < 0.09:
		return art.Tone{Material: kit.Metal, Light: 0.05}
	case !within:
		return art.Tone{}
	case f.kind == bridge:
		return art.Tone{Material: kit.Metal, Light: 0.92 - 0.7*across}
	case f.kind == funnel:
		return art.Tone{Material: kit.Metal, Light: 0.05}
	case f.kind == turret:
		return art.Tone{Material: kit.Metal, Light: 0.24 - 0.6*across}
	case f.kind == fin:
		return art.Tone{Material: kit.Rubber, Light: 0.38}
	default: // A runway is a line of dashes, one pixel wide.
		onDash := math.Mod(along+1.0/12, 1) < 0.6
		onLine := across > -halfWidth && across <= pixel-halfWidth
		return toneIf(onDash && onLine, kit.Ivory, 0.8)
	}
}
