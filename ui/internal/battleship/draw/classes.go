package draw

import (
	"arcade/battleship"
	"arcade/ui/internal/art"
	"arcade/ui/internal/kit"
)

// shipClass is the shape of one kind of ship, seen from above. Lengths are in cells. "Along" is
// measured from the stern, and "across" from the keel, with the lit side negative.
type shipClass struct {
	// halfBeam is half the hull's greatest width.
	halfBeam float64
	// bow and stern are the lengths over which the two ends narrow.
	bow, stern float64
	// sternWidth is the share of the beam that is left at the very end of the stern.
	sternWidth float64
	// side is the material of the rim round the deck.
	side kit.Material
	deck art.Tone
	// fittings are painted in order, so later ones stand on earlier ones.
	fittings []fitting
}

// fitting is a rectangular structure on a ship's deck.
type fitting struct {
	kind fittingKind
	// from and to are where the fitting starts and ends along the ship.
	from, to float64
	// across is where the fitting's centre line lies, and halfWidth how far it reaches to each side.
	across, halfWidth float64
}

type fittingKind uint8

const (
	bridge fittingKind = iota
	funnel
	// A turret's guns point to the nearer end of the ship.
	turret
	runway
	// A fin shows only where it sticks out from under the hull.
	fin
)

// shipClasses has an entry for each ship that [battleship.Variant.Class] can return.
var shipClasses = [battleship.AllShips]shipClass{
	battleship.Carrier: {
		halfBeam: 0.46, bow: 0.55, stern: 0.2, sternWidth: 0.8,
		side: kit.Metal, deck: art.Tone{Material: kit.Tarmac, Light: 0.45},
		fittings: []fitting{
			{kind: runway, from: 0.25, to: 4.6, across: -0.06, halfWidth: 0.09},
			{kind: bridge, from: 2.5, to: 3.3, across: 0.3, halfWidth: 0.18},
			{kind: funnel, from: 2.7, to: 2.95, across: 0.3, halfWidth: 0.1},
		},
	},
	battleship.Battleship: {
		halfBeam: 0.44, bow: 1.25, stern: 0.6, sternWidth: 0.45,
		side: kit.Metal, deck: art.Tone{Material: kit.Planks, Light: 0.6},
		fittings: []fitting{
			{kind: turret, from: 0.7, to: 1.05, halfWidth: 0.2},
			{kind: bridge, from: 1.28, to: 2.28, halfWidth: 0.2},
			{kind: funnel, from: 1.5, to: 1.76, halfWidth: 0.13},
			{kind: turret, from: 2.45, to: 2.8, halfWidth: 0.2},
		},
	},
	battleship.Cruiser: {
		halfBeam: 0.39, bow: 1.15, stern: 0.3, sternWidth: 0.65,
		side: kit.Metal, deck: art.Tone{Material: kit.Metal, Light: 0.56},
		fittings: []fitting{
			{kind: funnel, from: 0.5, to: 0.75, halfWidth: 0.13},
			{kind: bridge, from: 1, to: 1.66, halfWidth: 0.18},
			{kind: turret, from: 1.9, to: 2.2, halfWidth: 0.16},
		},
	},
	battleship.Submarine: {
		halfBeam: 0.29, bow: 0.4, stern: 1, sternWidth: 0.45,
		side: kit.Rubber, deck: art.Tone{Material: kit.Rubber, Light: 0.5},
		fittings: []fitting{
			{kind: fin, from: 0.08, to: 0.3, halfWidth: 0.42},
			{kind: fin, from: 1.72, to: 1.95, halfWidth: 0.42},
			{kind: bridge, from: 1.5, to: 2.1, halfWidth: 0.13},
		},
	},
	battleship.Destroyer: {
		halfBeam: 0.3, bow: 0.85, stern: 0.2, sternWidth: 0.75,
		side: kit.Metal, deck: art.Tone{Material: kit.Metal, Light: 0.6},
		fittings: []fitting{
			{kind: funnel, from: 0.33, to: 0.55, halfWidth: 0.13},
			{kind: bridge, from: 0.72, to: 1.1, halfWidth: 0.15},
		},
	},
	battleship.Frigate: {
		halfBeam: 0.34, bow: 0.7, stern: 0.3, sternWidth: 0.6,
		side: kit.Metal, deck: art.Tone{Material: kit.Planks, Light: 0.55},
		fittings: []fitting{
			{kind: bridge, from: 0.35, to: 0.85, halfWidth: 0.16},
			{kind: turret, from: 1.05, to: 1.3, halfWidth: 0.14},
		},
	},
	battleship.Gunboat: {
		halfBeam: 0.32, bow: 0.5, stern: 0.1, sternWidth: 0.8,
		side: kit.Metal, deck: art.Tone{Material: kit.Metal, Light: 0.6},
		fittings: []fitting{{kind: turret, from: 0.26, to: 0.52, halfWidth: 0.13}},
	},
}
