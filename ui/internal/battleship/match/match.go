// Package match connects the Battleship engine to package table. It defines the stored record of a
// game, the moves, the view that each seat may see, and the computer opponent. It also works out
// standings and analyses from finished games. It draws nothing.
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

// Seat is a player's or a watcher's handle on a [Table]: it plays moves and receives views.
type Seat = table.Seat[Move, View]

// computerSide is the side that the computer plays, and the side whose fleet is hidden in a daily sea.
// A computer that stands in for a friend plays the friend's side instead.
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

// match is a game in play: its record, and the state that is not stored. A table calls its exported methods.
type match struct {
	*record
	lobby *Lobby
	id    store.ID
	// atKeyboard is the side that last took a shared keyboard. It is empty in a game just opened from the store.
	atKeyboard table.Places
}

func (m *match) Record() store.Game { return m.record }

func (m *match) Play(by table.Places, move Move) error {
	by = m.sidesOf(by)
	side, _ := m.sideOf(by)
	return move.play(m, actor{side: side, wait: m.waitOf(by), local: m.isLocal(by)})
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

// due returns the side that is to place or fire, or the winner once the game is over. While both
// sides are placing, it returns the first.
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

// sideOf returns the side that a seat views the game from, and whether the seat may see that side's
// fleet and play for it now. A seat that holds both sides plays for the side that is due, once that
// player has taken the keyboard.
func (m *match) sideOf(places table.Places) (side battleship.Side, playing bool) {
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

// waitOf returns what the seat that plays some sides is waiting for.
func (m *match) waitOf(by table.Places) Wait {
	side, playing := m.sideOf(by)
	canMove := playing && (side == m.due() || !m.Ready[side]) // Both sides may place at once.
	switch {
	case m.Finished() || canMove:
		return NoWait
	case by&bothSides == bothSides:
		return WaitForHandOver
	case m.humanSides()&PlaceOf(m.due()) == 0:
		return WaitForComputer
	default:
		return WaitForPerson
	}
}

// isLocal reports whether a seat plays for every person in the game, so that no other keyboard takes part.
func (m *match) isLocal(places table.Places) bool {
	humans := m.humanSides()
	return !m.Friend && places&humans == humans
}
