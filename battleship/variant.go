package battleship

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// errUnknownVariant is the error for a name or a value that matches no variant.
var errUnknownVariant = errors.New("unknown variant")

// Variant is a board and a fleet. A smaller board is the top left of the largest, so a
// [Cell] has one number on every board. An unknown variant has no cells and no ships.
type Variant uint8

const (
	// Classic is five ships on 10×10.
	Classic Variant = iota
	// Quick is four ships on 7×7.
	Quick
	// Russian is ten ships on 10×10. The ships never touch, and a hit earns another turn.
	Russian

	variantCount
)

// variantSpec describes a variant's board and fleet.
type variantSpec struct {
	name  string
	size  int     // The number of columns, and of rows.
	board CellSet // Every cell of the board.
	ships []Ship  // The fleet, largest ship first.
	fleet shipSet // The same ships as a set.
}

func newVariantSpec(name string, size int, ships ...Ship) variantSpec {
	spec := variantSpec{name: name, size: size, ships: ships}
	for c := range Cell(CellCount) {
		if c.Column() < size && c.Row() < size {
			spec.board = spec.board.With(c)
		}
	}
	for _, ship := range ships {
		spec.fleet = spec.fleet.with(ship)
	}
	return spec
}

// variantSpecs has a spec for each variant, and then an empty spec for all unknown variants.
var variantSpecs = [variantCount + 1]variantSpec{
	Classic: newVariantSpec("classic", BoardSize, Carrier, Battleship, Cruiser, Submarine, Destroyer),
	Quick:   newVariantSpec("quick", 7, Battleship, Cruiser, Destroyer, Frigate),
	Russian: newVariantSpec("russian", BoardSize,
		Battleship, Cruiser, Submarine, Destroyer, Frigate, Corvette, Gunboat, Cutter, Launch, Skiff),
}

func (v Variant) spec() *variantSpec { return &variantSpecs[min(v, variantCount)] }

func (v Variant) checkKnown() error {
	if v >= variantCount {
		return fmt.Errorf("%w %d", errUnknownVariant, v)
	}
	return nil
}

// Variants returns every variant, the default first.
func Variants() []Variant { return []Variant{Classic, Quick, Russian} }

// Size returns the number of columns, and of rows.
func (v Variant) Size() int { return v.spec().size }

// Board returns every cell of the variant's board.
func (v Variant) Board() CellSet { return v.spec().board }

// Ships returns the ships of the variant's fleet, largest first.
func (v Variant) Ships() []Ship { return slices.Clone(v.spec().ships) }

// Class returns the ship that stands for a ship on a screen. In the Russian fleet the ships of one
// size are alike to the players, so the first of them stands for all. Any other ship stands for itself.
func (v Variant) Class(ship Ship) Ship {
	if v != Russian {
		return ship
	}
	for _, first := range v.spec().ships {
		if first.Size() == ship.Size() {
			return first
		}
	}
	return ship
}

// Has reports whether a ship is in the fleet.
func (v Variant) Has(ship Ship) bool { return v.spec().fleet.has(ship) }

// Missing returns the largest ship that a fleet has yet to place, if there is one.
func (v Variant) Missing(fleet Fleet) (Ship, bool) {
	for _, ship := range v.spec().ships {
		if _, placed := fleet.Find(ship); !placed {
			return ship, true
		}
	}
	return 0, false
}

// Nearest returns the cell of the variant's board that is nearest to c.
func (v Variant) Nearest(c Cell) Cell {
	return CellAt(min(c.Column(), v.Size()-1), min(c.Row(), v.Size()-1))
}

// Clamp returns a placement moved just far enough to be wholly on the board.
func (v Variant) Clamp(p Placement) Placement {
	maxColumn := v.Size() - p.Ship.Size()
	maxRow := v.Size() - 1
	if p.Down {
		maxColumn, maxRow = maxRow, maxColumn
	}
	p.Bow = CellAt(min(p.Bow.Column(), maxColumn), min(p.Bow.Row(), maxRow))
	return p
}

// Check returns an error if a cell is not on the variant's board.
func (v Variant) Check(c Cell) error {
	if v.Board().Has(c) {
		return nil
	}
	return v.offBoardError()
}

// offBoardError returns errOffBoard, worded for the variant's board.
func (v Variant) offBoardError() error {
	return fmt.Errorf("%w, which runs from A1 to %s", errOffBoard, CellAt(v.Size()-1, v.Size()-1))
}

func (v Variant) String() string {
	if v >= variantCount {
		return fmt.Sprintf("variant %d", uint8(v))
	}
	return v.spec().name
}

// MarshalText writes the variant's name.
func (v Variant) MarshalText() ([]byte, error) { return []byte(v.spec().name), v.checkKnown() }

// UnmarshalText reads a variant's name in any case.
func (v *Variant) UnmarshalText(text []byte) error {
	for _, known := range Variants() {
		if strings.EqualFold(strings.TrimSpace(string(text)), known.String()) {
			*v = known
			return nil
		}
	}
	return fmt.Errorf("%w %q: choose from %v", errUnknownVariant, text, Variants())
}
