// Package match connects the rules of bowling to a table and to the store. It defines the moves
// that a seat can make in one game in play, and the view that each seat has. It draws nothing.
//
// Two kinds of seat meet here. A [bowling.Seat] is a bowler's line on the scoresheet. A [Seat] is
// one keyboard's connection to the table, and may hold the places of several bowlers.
package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Table is a game of bowling in play. It implements [friends.Table].
type Table struct {
	*table.Table[Move, View]
	// match may be used only with the table locked.
	match *match
}

// Seat is a seat at a [Table].
type Seat = table.Seat[Move, View]

// PlaceOf returns the place at the table that bowls a line of the sheet. The seat that holds
// [table.Everyone] is the scorer: it keeps the score, and may do anything.
func PlaceOf(seat bowling.Seat) table.Places { return table.Only(table.Place(seat)) }

// holds reports whether places include the place of a line of the sheet.
func holds(places table.Places, seat bowling.Seat) bool { return places&PlaceOf(seat) != 0 }

// match is the state of a game in play. It implements [table.Game].
type match struct {
	id     store.ID
	record *record.Record
	lobby  *Lobby

	seriesID string
	// earlier holds the games that come before this one in its series. One that is known only by a
	// copy of its results has no players.
	earlier       []bowling.Card
	hasLaterGames bool
	// night is nil outside a league.
	night *seasons.Night

	// latestThrow is nil until a ball is thrown on the lane at this table.
	latestThrow *ThrowResult
	throws      Throws
	// aiming is nil until the next ball is lined up at a shared table.
	aiming *Aiming
	// oil is the lane as the balls of the series have left it.
	oil *lane.Oil
	// drill is nil except in practice.
	drill *Drill

	// hasFriends is set if friends have been invited, and remote holds the friends' places.
	hasFriends bool
	remote     table.Places
}

// Record implements table.Game.
func (m *match) Record() store.Game { return m.record }

// Play implements table.Game.
func (m *match) Play(by table.Places, move Move) error {
	defer m.updateNight()
	return move.play(m, by)
}

// updateNight must follow every change to a game, which may change a league's figures and points.
func (m *match) updateNight() {
	if m.night != nil {
		m.night.Update(m.record)
	}
}

// View implements table.Game.
func (m *match) View(of table.Places) View {
	session := m.record.Session
	played, undone := session.Log()
	v := View{
		Sheet:       m.sheet(),
		Standings:   session.Standings(),
		LatestThrow: m.latestThrow,
		Throws:      m.throws,
		Moves:       len(played),
		Oil:         m.oil,
		PinEntry:    m.record.PinEntry,
		CanUndo:     session.CanUndo() && m.mayUndo(of),
		CanRedo:     len(undone) > 0 && of == table.Everyone,
		Shared:      m.hasFriends,
		InSeries:    m.record.Number > 1 || m.hasLaterGames,
		ID:          m.id,
		SeriesID:    m.seriesID,
		places:      of,
		throwers:    m.throwers(of),
		remote:      m.remote,
	}
	if m.aiming != nil && m.aiming.Seat == v.Turn {
		v.Aiming = &m.aiming.Shot
	}
	if event, found := session.Latest(); found {
		v.Latest = &event
	}
	return v
}

// sheet returns a snapshot of the game, which later moves do not change.
func (m *match) sheet() Sheet {
	session := m.record.Session
	card := session.Card()
	sheet := Sheet{
		Rules:          card.Rules,
		Lane:           card.Lane,
		Bowlers:        session.Bowlers(),
		Order:          session.Order(),
		Turn:           session.Turn(),
		FinishedFrames: session.Finished(),
		LeagueInfo:     m.record.LeagueInfo,
		Drill:          m.drill,
	}
	// A name may have been changed in one game alone. In a league or a file, a new name is another bowler.
	followRenames := m.night == nil && !record.IsImportID(m.id)
	for i, earlier := range m.earlier {
		if m.night != nil && i < m.night.Index && m.night.Outcome.Games[i].Players != nil {
			earlier = m.night.Outcome.Games[i]
		}
		sheet.Series = append(sheet.Series, resultsByCurrentSeat(card.Players, earlier, followRenames))
	}
	if m.night != nil {
		sheet.Outcome = m.night.Outcome
		sheet.Season = m.night.Season
		card = m.night.Outcome.Games[m.night.Index]
	}
	sheet.Series = append(sheet.Series, card.Results)
	return sheet
}

// mayUndo reports whether the holder of some places may take back the latest move. The scorer may
// take back anything. Anyone else may take back only a move that was theirs to make, and only while
// the game goes on.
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
