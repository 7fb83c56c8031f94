package match

import (
	"fmt"
	"slices"

	"arcade/battleship"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Phase is how far a game is.
type Phase uint8

// The phases, in order.
const (
	Placing Phase = iota
	Firing
	Over
)

// Wait is who, or what, a seat is waiting for.
type Wait uint8

// A seat that waits for Nobody is to move, unless the game is over.
const (
	NoWait Wait = iota
	WaitForComputer
	WaitForPerson
	// WaitForHandOver is the keyboard passing to the other player, with both fleets hidden.
	WaitForHandOver
)

// Role is a seat's part in the game.
type Role uint8

// The roles.
const (
	OneSide Role = iota
	BothSides
	Watcher
)

// View is all that one seat may know.
type View struct {
	Setup
	Assisted bool
	Phase    Phase
	Role     Role
	// Side is the end of the table that the view is from, and Due the side to move,
	// or the winner once the game is over.
	Side, Due battleship.Side
	Wait      Wait
	// Names are by side, in a game of two players. They are users' text.
	Names [2]string
	// Resigned is set if the loser gave up.
	Resigned bool
	// Fleets has nil for one that is hidden from this seat.
	Fleets [2]battleship.Fleet
	Shots
	// Volley is how many shots the side that is due must fire.
	Volley int
	// Local is set if no other keyboard plays, which allows the coach and a rematch. A daily sea has neither.
	Local       bool
	CanTakeBack bool
	Grade       Grade

	// seed would foretell the computer's shots, so it is 0 until the game is over.
	seed uint64
	id   store.ID
}

func (m *match) View(of table.Places) View {
	of = m.sidesOf(of)
	side, playing := m.sideOf(of)
	v := View{
		Setup: m.Setup, Assisted: m.Assisted, Phase: m.phase(), Role: roleOf(of), Side: side, Due: m.due(), Wait: m.waitOf(of),
		Shots: newShots(m.Rules(), nil), Local: m.isLocal(of) && m.Daily == "", CanTakeBack: playing && m.AgainstComputer() && !m.Finished(), Resigned: m.Resigned != nil,
		Names: m.namesBySide(),
	}
	if m.game != nil {
		v.Shots, v.Volley = newShots(m.Rules(), m.game.Turns()), m.game.Volley()
	}
	switch {
	case v.Phase == Over:
		v.Fleets = [2]battleship.Fleet{slices.Clone(m.Fleets[0]), slices.Clone(m.Fleets[1])}
		v.Grade, v.seed, v.id = m.Grade, m.Seed, m.id
	case playing:
		v.Fleets[side] = slices.Clone(m.Fleets[side])
	}
	return v
}

func roleOf(places table.Places) Role {
	switch places & bothSides {
	case table.Watching:
		return Watcher
	case bothSides:
		return BothSides
	default:
		return OneSide
	}
}

// CanFire reports whether the seat is to take a turn now.
func (v *View) CanFire() bool { return v.Phase == Firing && v.Wait == NoWait }

// CheckTarget returns the reason why the seat may not add a cell to a volley, or nil.
func (v *View) CheckTarget(marked []battleship.Cell, c battleship.Cell) error {
	switch {
	case !v.CanFire():
		return ErrNotNow
	case v.Options.Variant.Check(c) != nil:
		return fmt.Errorf("%s is %w", c, v.Options.Variant.Check(c))
	case !v.Intel(v.Side).Untried().Has(c):
		return fmt.Errorf("%s %w", c, battleship.ErrAlreadyTried)
	}
	return checkRuledOut(v.Intel(v.Side), marked, c, v.Volley)
}

// FindFreePlacement returns a place for a ship that the seat's fleet leaves free: where it is, or
// else abreast of that if it can. It turns the ship only if it must.
func (v *View) FindFreePlacement(ship battleship.Placement) (_ battleship.Placement, found bool) {
	ship, size := v.Options.Variant.Clamp(ship), v.Options.Variant.Size()
	for _, down := range []bool{ship.Down, !ship.Down} {
		for i := range size * size {
			columns, rows := i%size, i/size
			if !down {
				columns, rows = rows, columns
			}
			bow := battleship.CellAt((ship.Bow.Column()+columns)%size, (ship.Bow.Row()+rows)%size)
			moved := battleship.Placement{Ship: ship.Ship, Bow: bow, Down: down}
			if _, err := v.Fleets[v.Side].With(moved, v.Rules()); err == nil {
				return moved, true
			}
		}
	}
	return ship, false
}
