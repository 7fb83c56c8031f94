package match

import (
	"fmt"
	"slices"

	"arcade/battleship"
	"arcade/battleship/solitaire"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Phase is the stage that a game has reached.
type Phase uint8

// The phases, in order.
const (
	Placing Phase = iota
	Firing
	Over
)

// Wait says what a seat is waiting for.
type Wait uint8

// The things that a seat can wait for.
const (
	// NoWait means that the seat is to move, or that the game is over.
	NoWait Wait = iota
	WaitForComputer
	WaitForPerson
	// WaitForHandOver means that a shared keyboard is passing to the other player, with both fleets hidden.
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
	// Side is the side that the view is from.
	Side battleship.Side
	// Due is the side to move, or the winner once the game is over.
	Due  battleship.Side
	Wait Wait
	// Names are the players' names by side, in a game of two players. They are text that users typed.
	Names [2]string
	// Resigned is set if the loser gave up.
	Resigned bool
	// Fleets holds the fleets by side. A fleet that is hidden from this seat is nil.
	Fleets [2]battleship.Fleet
	Shots
	// Volley is how many shots the side that is due must fire.
	Volley int
	// Local is set if no other keyboard plays, which allows the coach and a rematch. It is not set in
	// a daily sea, which has neither.
	Local       bool
	CanTakeBack bool
	Grade       Grade
	// Puzzle holds a sea's clues, or is nil.
	Puzzle    *solitaire.Puzzle
	Pencilled battleship.CellSet

	// seed would foretell the computer's shots, so it is 0 until the game is over.
	seed uint64
	// id identifies the stored game. It is set once the game is over.
	id store.ID
	// game holds both fleets, so it is nil until the game is over. No move changes it after that.
	game *battleship.Game
}

// View returns what the seat that holds some places may know.
func (m *match) View(places table.Places) View {
	sides := m.sidesOf(places)
	side, playing := m.sideOf(sides)
	v := View{
		Setup:       m.Setup,
		Assisted:    m.Assisted,
		Phase:       m.phase(),
		Role:        roleOf(sides),
		Side:        side,
		Due:         m.due(),
		Wait:        m.waitOf(sides),
		Names:       m.namesBySide(),
		Resigned:    m.Resigned != nil,
		Shots:       newShots(m.Rules(), nil),
		Local:       m.isLocal(sides) && m.Daily == "",
		CanTakeBack: playing && m.AgainstComputer() && !m.Finished(),
		Puzzle:      m.puzzle,
		Pencilled:   battleship.SetOf(m.Pencilled...),
	}
	if m.game != nil {
		v.Shots = newShots(m.Rules(), m.game.Turns())
		v.Volley = m.game.Volley()
	}
	switch {
	case v.Phase == Over:
		v.Fleets = [2]battleship.Fleet{slices.Clone(m.Fleets[0]), slices.Clone(m.Fleets[1])}
		v.Grade = m.Grade
		v.seed = m.Seed
		v.id = m.id
		v.game = m.game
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

// CanFire reports whether it is the seat's turn to fire.
func (v *View) CanFire() bool { return v.Phase == Firing && v.Wait == NoWait }

// CheckTarget returns an error if the seat may not add c to the cells already marked for a volley.
func (v *View) CheckTarget(marked []battleship.Cell, c battleship.Cell) error {
	if !v.CanFire() {
		return ErrNotNow
	}
	if err := v.Options.Variant.Check(c); err != nil {
		return fmt.Errorf("%s is %w", c, err)
	}
	intel := v.Intel(v.Side)
	if !intel.Untried().Has(c) {
		return fmt.Errorf("%s %w", c, battleship.ErrAlreadyTried)
	}
	return checkRuledOut(intel, marked, c, v.Volley)
}

// FindFreePlacement returns a legal placement for a ship among the seat's other ships. It prefers the
// ship's own placement, and then one moved sideways from it. It turns the ship only if it must.
func (v *View) FindFreePlacement(ship battleship.Placement) (_ battleship.Placement, found bool) {
	ship = v.Options.Variant.Clamp(ship)
	size := v.Options.Variant.Size()
	for _, down := range []bool{ship.Down, !ship.Down} {
		for i := range size * size {
			// The sideways offset changes fastest, and both offsets wrap round the board.
			columnOffset, rowOffset := i%size, i/size
			if !down {
				columnOffset, rowOffset = rowOffset, columnOffset
			}
			column := (ship.Bow.Column() + columnOffset) % size
			row := (ship.Bow.Row() + rowOffset) % size
			candidate := battleship.Placement{Ship: ship.Ship, Bow: battleship.CellAt(column, row), Down: down}
			if _, err := v.Fleets[v.Side].With(candidate, v.Rules()); err == nil {
				return candidate, true
			}
		}
	}
	return ship, false
}
