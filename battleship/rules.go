package battleship

import "strings"

// Rules are the options of a game, in any combination. The zero value is the
// classic game.
type Rules struct {
	// Salvo gives a side one shot for each of its ships afloat. It chooses them all
	// before it hears any answer.
	Salvo bool
	// ShootAgain gives a side another turn after one that struck a ship.
	ShootAgain bool
	// NoTouch keeps ships apart, even at the corners.
	NoTouch bool
	// Variant is the board and the fleet. It may bring options of its own.
	Variant Variant
}

// Effective returns the rules with the options that their variant brings.
func (r Rules) Effective() Rules {
	if r.Variant == Russian {
		r.NoTouch, r.ShootAgain = true, true
	}
	return r
}

// String returns "classic", or what is otherwise, such as "quick, salvo, no touching".
func (r Rules) String() string {
	var options []string
	brought := Rules{Variant: r.Variant}.Effective()
	if r.Variant != Classic {
		options = append(options, r.Variant.String())
	}
	if r.Salvo {
		options = append(options, "salvo")
	}
	if r.ShootAgain && !brought.ShootAgain {
		options = append(options, "shoot again")
	}
	if r.NoTouch && !brought.NoTouch {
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
