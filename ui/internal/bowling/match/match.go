// Package match is bowling at a table: its record, its moves, the view that every
// seat has, and the series and careers derived from stored games. It draws nothing.
package match

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Table is a game of bowling in play. It implements [friends.Table].
type Table struct {
	*table.Table[Move, View]
	// match may be used only with the table locked.
	match *match
}

// Seat is a place at it.
type Seat = table.Seat[Move, View]

// PlaceOf returns the place at the table that bowls a line of the sheet. The seat
// that holds [table.Everyone] keeps the score, and may do anything.
func PlaceOf(seat bowling.Seat) table.Places { return table.Only(table.Place(seat)) }

func holds(places table.Places, seat bowling.Seat) bool { return places&PlaceOf(seat) != 0 }

// match is a game in play.
type match struct {
	id     store.ID
	record *Record
	// seriesID names the series, and earlier holds its games before this one.
	seriesID string
	earlier  bowling.Series
	// hasLaterGames is set if it has later games.
	hasLaterGames bool
	lobby         *Lobby
	latestThrow   *ThrowResult
	oil           *lane.Oil
	drill         *Drill
	// shared is set if friends have been invited, and remote is their places.
	shared bool
	remote table.Places
}

func (m *match) Record() store.Game { return m.record }

func (m *match) Play(by table.Places, move Move) error { return move.play(m, by) }

func (m *match) View(of table.Places) View {
	session := m.record.Session
	_, undone := session.Log()
	v := View{
		Sheet: m.sheet(), Standings: session.Standings(), PinEntry: m.record.PinEntry, LatestThrow: m.latestThrow, Oil: m.oil,
		CanUndo: session.CanUndo() && m.mayUndo(of), CanRedo: len(undone) > 0 && of == table.Everyone,
		Shared: m.shared, InSeries: m.record.Number > 1 || m.hasLaterGames, places: of, throwers: m.throwers(of), remote: m.remote,
		seriesID: m.seriesID, id: m.id,
	}
	if event, found := session.Latest(); found {
		v.Latest = &event
	}
	return v
}

func (m *match) sheet() Sheet {
	session := m.record.Session
	card := session.Card()
	return Sheet{
		Rules: card.Rules, Lane: card.Lane, Bowlers: session.Bowlers(), Order: session.Order(), Turn: session.Turn(),
		FinishedFrames: session.Finished(), Series: append(slices.Clip(m.earlier), card.Results), Drill: m.drill, LeagueInfo: m.record.LeagueInfo,
	}
}

// mayUndo lets the scorer take back anything. Anyone else may take back only what was theirs to do,
// and only while the game goes on.
func (m *match) mayUndo(by table.Places) bool {
	if by == table.Everyone {
		return true
	}
	event, _ := m.record.Session.Latest()
	switch event.Move.(type) {
	case bowling.Edit, bowling.Join, bowling.Swap, bowling.Total:
		return false
	}
	return holds(by, event.Seat) && !m.record.Finished()
}
