package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// Sheet is a game at one moment. Nothing in it may be changed.
type Sheet struct {
	Rules bowling.Rules
	Lane  bool
	// Bowlers are by seat, and Order has the seats in order of play.
	Bowlers []bowling.Bowler
	Order   []bowling.Seat
	// Turn is who throws next, or threw last once the game is complete.
	Turn bowling.Seat
	// FinishedFrames is how many frames are complete for everyone.
	FinishedFrames bowling.FrameNumber
	// Series ends with this game. One that is gone has no results.
	Series     bowling.Series
	LeagueInfo LeagueInfo
	// Drill is set in practice, where nothing is written on the sheet.
	Drill *Drill
}

// Complete reports whether everyone has finished.
func (s *Sheet) Complete() bool { return s.FinishedFrames == bowling.LastFrame }

// Number returns the game's place in its series, from 1.
func (s *Sheet) Number() int { return len(s.Series) }

// Up returns the bowler whose turn it is.
func (s *Sheet) Up() *bowling.Bowler { return &s.Bowlers[s.Turn] }

// Card returns who is bowling, and their results so far.
func (s *Sheet) Card() bowling.Card {
	players := mapSlice(s.Bowlers, func(b bowling.Bowler) bowling.Player { return b.Player })
	return bowling.Card{Rules: s.Rules, Lane: s.Lane, Players: players, Results: s.Series[len(s.Series)-1]}
}

// InOrder returns the bowlers in order of play.
func (s *Sheet) InOrder() []bowling.Bowler {
	return mapSlice(s.Order, func(seat bowling.Seat) bowling.Bowler { return s.Bowlers[seat] })
}

// Standing returns the pins that the bowler who is up faces.
func (s *Sheet) Standing() bowling.Leave {
	if s.Drill != nil {
		return s.Drill.Standing()
	}
	return PinsOf(s.Up().Game.Current().Rack())
}

// PinsOf returns the pins of a rack. If only their number is known, it picks that
// many from the back.
func PinsOf(rack bowling.Rack) bowling.Leave {
	if rack.Pins != 0 {
		return rack.Pins
	}
	return bowling.FullRack &^ (bowling.FullRack >> rack.Standing)
}

// View is what a seat knows, and may do.
type View struct {
	Sheet
	Standings []bowling.Standing
	// Latest is the latest move, and Thrown the latest ball on the lane since the
	// table was opened. Either may be nil.
	Latest      *bowling.Event
	LatestThrow *ThrowResult
	// Oil is the lane as it is now.
	Oil *lane.Oil
	// PinEntry is how the scorer last entered balls.
	PinEntry         bool
	CanUndo, CanRedo bool

	// Shared is set if friends have been invited.
	Shared bool
	// InSeries is set if the series has other games.
	InSeries bool
	// Played is known only of a game that is being reviewed.
	Played dates.When

	entry                    store.Entry
	places, throwers, remote table.Places
	seriesID                 string
	id                       store.ID
}

// IsScorer reports whether the seat keeps the score for everyone.
func (v *View) IsScorer() bool { return v.places == table.Everyone }

// MayChange reports whether the seat may change anything on the sheet. A finished game is for the
// scorer alone to correct.
func (v *View) MayChange() bool { return v.IsScorer() || !v.Watching() && !v.Complete() }

// Watching reports whether the seat can make no move at all.
func (v *View) Watching() bool { return v.places == table.Watching }

// Holds reports whether the seat enters, or throws, a bowler's balls.
func (v *View) Holds(seat bowling.Seat) bool { return holds(v.throwers, seat) }

// AtThisKeyboard reports whether a bowler is a person at the seat's own keyboard.
func (v *View) AtThisKeyboard(b *bowling.Bowler) bool {
	return b.Computer == bowling.Person && holds(v.places, b.Seat) && (!v.IsScorer() || !holds(v.remote, b.Seat))
}
