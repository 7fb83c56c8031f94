// Package match is Battleship at a table: its record, its moves, what each seat
// may see, and the computer that holds a seat. It draws nothing.
package match

import (
	"arcade/battleship"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Table is a game of Battleship in play. It implements [friends.Table].
type Table struct {
	*table.Table[Move, View]
	// match may be used only with the table locked.
	match *match
}

// Seat is a place at it.
type Seat = table.Seat[Move, View]

// computerSide is the computer's, in a game that has one.
const computerSide = battleship.Second

// PlaceOf returns the place at the table that plays a side.
func PlaceOf(side battleship.Side) table.Places { return table.Only(table.Place(side)) }

var bothSides = PlaceOf(battleship.First) | PlaceOf(battleship.Second)

// humanSides returns the sides that no computer plays.
func (r *record) humanSides() table.Places {
	switch {
	case r.StandIn:
		return r.sidesOf(hostPlace)
	case r.TwoPlayers:
		return bothSides
	default:
		return PlaceOf(computerSide.Other())
	}
}

// match is a game in play.
type match struct {
	*record
	lobby *Lobby
	id    store.ID
	// atKeyboard is which of two people who share a keyboard has it, if either.
	atKeyboard table.Places
}

func (m *match) Record() store.Game { return m.record }

func (m *match) Play(by table.Places, move Move) error {
	by = m.sidesOf(by)
	side, _ := m.sideOf(by)
	return move.play(m, actor{side, m.waitOf(by), m.isLocal(by)})
}

func (m *match) phase() Phase {
	switch {
	case m.Finished():
		return Over
	case m.game == nil:
		return Placing
	default:
		return Firing
	}
}

// due returns the first side that has something to do, or else the winner.
func (m *match) due() battleship.Side {
	switch {
	case m.Finished():
		winner, _ := m.winner()
		return winner
	case m.game != nil:
		return m.game.ToMove()
	case m.Ready[battleship.First]:
		return battleship.Second
	default:
		return battleship.First
	}
}

// sideOf returns the side whose fleet a seat may see now, if there is one. A seat
// that holds both plays for whichever is due, once that player has the keyboard.
func (m *match) sideOf(places table.Places) (battleship.Side, bool) {
	switch places & bothSides {
	case table.Watching:
		return battleship.First, false
	case PlaceOf(battleship.First):
		return battleship.First, true
	case PlaceOf(battleship.Second):
		return battleship.Second, true
	}
	if m.Finished() || m.atKeyboard == PlaceOf(m.due()) {
		return m.due(), true
	}
	return m.due().Other(), false
}

func (m *match) waitOf(by table.Places) Wait {
	side, playing := m.sideOf(by)
	switch {
	case m.Finished(), playing && (side == m.due() || !m.Ready[side]):
		return NoWait
	case by&bothSides == bothSides:
		return WaitForHandOver
	case m.humanSides()&PlaceOf(m.due()) == 0:
		return WaitForComputer
	default:
		return WaitForPerson
	}
}

// isLocal reports whether a seat plays for every person in the game.
func (m *match) isLocal(places table.Places) bool {
	return !m.Friend && places&m.humanSides() == m.humanSides()
}
