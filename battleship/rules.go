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
}

// String returns "classic", or the options, such as "salvo, no touching".
func (r Rules) String() string {
	var options []string
	if r.Salvo {
		options = append(options, "salvo")
	}
	if r.ShootAgain {
		options = append(options, "shoot again")
	}
	if r.NoTouch {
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
	if !r.NoTouch {
		return cells
	}
	return cells.around()
}
