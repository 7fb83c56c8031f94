package battleship

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// errUnknownVariant refuses a name or a value that is no variant's.
var errUnknownVariant = errors.New("unknown variant")

// Variant is a board and a fleet. A smaller board is the top left of the largest, so a
// [Cell] is the same on all. An unknown variant has no cells and no ships.
type Variant uint8

const (
	// Classic is five ships on 10×10.
	Classic Variant = iota
	// Quick is four ships on 7×7.
	Quick
	// Russian is ten ships on 10×10. They never touch, and a hit shoots again.
	Russian

	variantCount
)

type variantSpec struct {
	name  string
	size  int
	ships []Ship
	board CellSet
	fleet shipSet
}

func newVariantSpec(name string, side int, ships ...Ship) variantSpec {
	spec := variantSpec{name: name, size: side, ships: ships}
	for c := range Cell(CellCount) {
		if c.Column() < side && c.Row() < side {
			spec.board = spec.board.With(c)
		}
	}
	for _, ship := range ships {
		spec.fleet |= 1 << ship
	}
	return spec
}

var variantSpecs = [variantCount + 1]variantSpec{
	Classic: newVariantSpec("classic", BoardSize, Carrier, Battleship, Cruiser, Submarine, Destroyer),
	Quick:   newVariantSpec("quick", 7, Battleship, Cruiser, Destroyer, Frigate),
	Russian: newVariantSpec("russian", BoardSize, Battleship, Cruiser, Submarine, Destroyer, Frigate, Corvette, Gunboat, Cutter, Launch, Skiff),
}

func (v Variant) spec() *variantSpec { return &variantSpecs[min(v, variantCount)] }

func (v Variant) checkKnown() error {
	if v >= variantCount {
		return fmt.Errorf("%w %d", errUnknownVariant, v)
	}
	return nil
}

// Variants returns them all, the default first.
func Variants() []Variant { return []Variant{Classic, Quick, Russian} }

// Size returns the number of columns, and of rows.
func (v Variant) Size() int { return v.spec().size }

// Board returns all the cells.
func (v Variant) Board() CellSet { return v.spec().board }

// Ships returns those of a fleet, largest first.
func (v Variant) Ships() []Ship { return slices.Clone(v.spec().ships) }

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

// Nearest returns the cell of the board that is nearest to one.
func (v Variant) Nearest(c Cell) Cell {
	return CellAt(min(c.Column(), v.Size()-1), min(c.Row(), v.Size()-1))
}

// Slid returns a placement moved just far enough to be wholly on the board.
func (v Variant) Slid(p Placement) Placement {
	columns, rows := v.Size()-p.Ship.Size(), v.Size()-1
	if p.Down {
		columns, rows = rows, columns
	}
	p.Bow = CellAt(min(p.Bow.Column(), columns), min(p.Bow.Row(), rows))
	return p
}

// Check returns why a cell is not on the board, or nil.
func (v Variant) Check(c Cell) error {
	if v.Board().Has(c) {
		return nil
	}
	return v.offBoardError()
}

func (v Variant) offBoardError() error {
	if v.Size() == BoardSize {
		return errOffBoard
	}
	return offSmallBoardError{CellAt(v.Size()-1, v.Size()-1)}
}

// offSmallBoardError is errOffBoard in words that are true of a smaller one.
type offSmallBoardError struct{ last Cell }

func (e offSmallBoardError) Error() string {
	return fmt.Sprintf("not on the board, which runs from A1 to %s", e.last)
}

func (offSmallBoardError) Unwrap() error { return errOffBoard }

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
