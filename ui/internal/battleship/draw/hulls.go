package draw

import (
	"math"
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// shipClass is a ship's plan, seen from above. Lengths are in cells: along from the
// stern, and across from the keel, with the lit side negative.
type shipClass struct {
	// halfBeam is half the width. The bow and the stern narrow over these lengths.
	halfBeam, bow, stern float64
	// sternWidth is the share of the beam that is left at the very end.
	sternWidth float64
	side       kit.Material
	deck       art.Tone
	fittings   []fitting
}

// fitting is something on deck. Later ones stand on earlier.
type fitting struct {
	kind                        fittingKind
	from, to, across, halfWidth float64
}

type fittingKind uint8

const (
	bridge fittingKind = iota
	funnel
	// A turret's guns point to the nearer end of the ship.
	turret
	runway
	fin
)

var shipClasses = [battleship.AllShips]shipClass{
	battleship.Carrier: {
		halfBeam: 0.46, bow: 0.55, stern: 0.2, sternWidth: 0.8, side: kit.Metal, deck: art.Tone{Material: kit.Tarmac, Light: 0.45},
		fittings: []fitting{{runway, 0.25, 4.6, -0.06, 0.09}, {bridge, 2.5, 3.3, 0.3, 0.18}, {funnel, 2.7, 2.95, 0.3, 0.1}},
	},
	battleship.Battleship: {
		halfBeam: 0.44, bow: 1.25, stern: 0.6, sternWidth: 0.45, side: kit.Metal, deck: art.Tone{Material: kit.Planks, Light: 0.6},
		fittings: []fitting{{turret, 0.7, 1.05, 0, 0.2}, {bridge, 1.28, 2.28, 0, 0.2}, {funnel, 1.5, 1.76, 0, 0.13}, {turret, 2.45, 2.8, 0, 0.2}},
	},
	battleship.Cruiser: {
		halfBeam: 0.39, bow: 1.15, stern: 0.3, sternWidth: 0.65, side: kit.Metal, deck: art.Tone{Material: kit.Metal, Light: 0.56},
		fittings: []fitting{{funnel, 0.5, 0.75, 0, 0.13}, {bridge, 1, 1.66, 0, 0.18}, {turret, 1.9, 2.2, 0, 0.16}},
	},
	battleship.Submarine: {
		halfBeam: 0.29, bow: 0.4, stern: 1, sternWidth: 0.45, side: kit.Rubber, deck: art.Tone{Material: kit.Rubber, Light: 0.5},
		fittings: []fitting{{fin, 0.08, 0.3, 0, 0.42}, {fin, 1.72, 1.95, 0, 0.42}, {bridge, 1.5, 2.1, 0, 0.13}},
	},
	battleship.Destroyer: {
		halfBeam: 0.3, bow: 0.85, stern: 0.2, sternWidth: 0.75, side: kit.Metal, deck: art.Tone{Material: kit.Metal, Light: 0.6},
		fittings: []fitting{{funnel, 0.33, 0.55, 0, 0.13}, {bridge, 0.72, 1.1, 0, 0.15}},
	},
	battleship.Frigate: {
		halfBeam: 0.34, bow: 0.7, stern: 0.3, sternWidth: 0.6, side: kit.Metal, deck: art.Tone{Material: kit.Planks, Light: 0.55},
		fittings: []fitting{{bridge, 0.35, 0.85, 0, 0.16}, {turret, 1.05, 1.3, 0, 0.14}},
	},
	battleship.Corvette: {
		halfBeam: 0.32, bow: 0.95, stern: 0.1, sternWidth: 0.9, side: kit.Metal, deck: art.Tone{Material: kit.Tarmac, Light: 0.55},
		fittings: []fitting{{bridge, 0.55, 1.15, 0, 0.15}},
	},
	battleship.Gunboat: boatClass(kit.Metal, turret),
	battleship.Cutter:  boatClass(kit.Metal, bridge),
	battleship.Launch:  boatClass(kit.Planks, bridge),
	battleship.Skiff:   boatClass(kit.Planks, funnel),
}

// boatClass is a class of one cell.
func boatClass(deck kit.Material, fitted fittingKind) shipClass {
	return shipClass{
		halfBeam: 0.32, bow: 0.5, stern: 0.1, sternWidth: 0.8, side: kit.Metal, deck: art.Tone{Material: deck, Light: 0.6},
		fittings: []fitting{{fitted, 0.26, 0.52, 0, 0.13}},
	}
}

// hullGap keeps a ship short of its cells' ends, so that two in line stay two.
const hullGap = 0.06

// halfWidth returns how far the hull reaches from the keel, or 0 beyond its ends.
func (c *shipClass) halfWidth(along, length float64) float64 {
	toBow, toStern := (length-hullGap-along)/c.bow, (along-hullGap)/c.stern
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

// tone returns the ship at a point. A pixel's size keeps fine lines from vanishing.
func (c *shipClass) tone(along, across, length, pixel float64) art.Tone {
	var tone art.Tone
	half := c.halfWidth(along, length)
	switch rim := half - max(0.09, min(0.7*pixel, half-0.14)); {
	case math.Abs(across) >= half:
	case across <= -rim:
		tone = art.Tone{Material: c.side, Light: 0.76}
	case across >= rim:
		tone = art.Tone{Material: c.side, Light: 0.34}
	default:
		tone = c.deck
		tone.Light -= 0.35 * across
	}
	for _, f := range c.fittings {
		if over := f.tone(along, across-f.across, length, pixel); over.Material != kit.Nothing && (f.kind != fin || tone.Material == kit.Nothing) {
			tone = over
		}
	}
	return tone
}

func (f *fitting) tone(along, across, length, pixel float64) art.Tone {
	const gunLength = 0.3
	within := along >= f.from && along < f.to && math.Abs(across) < max(f.halfWidth, pixel/2)
	gunsFrom := f.to
	if f.to < length/2 {
		gunsFrom = f.from - gunLength
	}
	switch {
	case f.kind == turret && pixel < 0.2 && along >= gunsFrom && along < gunsFrom+gunLength && math.Abs(across) < 0.09:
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
	case math.Mod(along+1.0/12, 1) < 0.6 && across > -max(f.halfWidth, pixel/2) && across <= pixel-max(f.halfWidth, pixel/2):
		return art.Tone{Material: kit.Ivory, Light: 0.8}
	default:
		return art.Tone{}
	}
}

// hullScene returns a ship as a scene in cells, from the corner of its first. Its bow is
// to the right, or at the top.
func hullScene(ship battleship.Ship, down bool, condition Condition, scale Scale) art.Scene {
	c, length, pixel := shipClasses[ship], float64(ship.Size()), 1/float64(scale)
	if scale <= 4 && c.side == kit.Metal {
		c.halfBeam = max(c.halfBeam, 0.4) // Any narrower, and it would be a stick with no bow.
	}
	if condition == Wrecked && scale > 3 {
		c.halfBeam = min(c.halfBeam, 0.5-0.6*pixel) // It lies low, and water shows between two that touch.
	}
	if condition == InHand {
		// A runway's dashes would make each move of it dear to send.
		c.fittings = slices.DeleteFunc(slices.Clone(c.fittings), func(f fitting) bool { return f.kind == runway })
	}
	return func(x, y float64) art.Tone {
		along, across := x, y-0.5
		if down {
			along, across = length-y, x-0.5
		}
		tone := c.tone(along, across, length, pixel)
		switch {
		case tone.Material == kit.Nothing || condition == Afloat:
			return tone
		case condition == InHand:
			return art.Tone{Material: kit.Chosen, Light: 0.1 + 0.9*tone.Light}
		case math.Abs(along-0.55*length+0.5*across) < 0.5*pixel && scale > 4: // A wreck's back is broken.
			return art.Tone{Material: kit.Rust}
		default:
			return art.Tone{Material: kit.Rust, Light: 0.25 + 0.58*tone.Light}
		}
	}
}
