package battleship

import "strings"

// Rules are the options of a game, in any combination. The zero value is the
// classic game.
type Rules struct {
	// Salvo gives a side one shot for each of its ships afloat. The side chooses all the shots
	// before any is answered.
	Salvo bool
	// ShootAgain gives a side another turn after one that struck a ship.
	ShootAgain bool
	// NoTouch keeps ships apart, even at the corners.
	NoTouch bool
	// Variant is the board and the fleet. A variant may imply other options: see [Rules.Effective].
	Variant Variant
}

// Effective returns the rules with the options that their variant implies switched on.
func (r Rules) Effective() Rules {
	if r.Variant == Russian {
		r.NoTouch = true
		r.ShootAgain = true
	}
	return r
}

// String returns "classic", or how the rules differ from classic, such as "quick, salvo, no
// touching". It leaves out the options that the variant implies.
func (r Rules) String() string {
	var options []string
	implied := Rules{Variant: r.Variant}.Effective()
	if r.Variant != Classic {
		options = append(options, r.Variant.String())
	}
	if r.Salvo {
		options = append(options, "salvo")
	}
	if r.ShootAgain && !implied.ShootAgain {
		options = append(options, "shoot again")
	}
	if r.NoTouch && !implied.NoTouch {
		options = append(options, "no touching")
	}
	if len(options) == 0 {
		return "classic"
	}
	return strings.Join(options, ", ")
}

// Keepout returns the cells where a placement leaves no room for another ship.
func (r Rules) Keepout(p Placement) CellSet {
	cells := p.Cells()
	if !r.Effective().NoTouch {
		return cells
	}
	return cells.withNeighbours().Intersect(r.Variant.Board())
}
