package match

import (
	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
)

// Sheet is a snapshot of a game. Its slices and pointers are shared, and must not be changed.
type Sheet struct {
	Rules bowling.Rules
	Lane  bool
	// Bowlers is indexed by seat, and Order holds the seats in order of play.
	Bowlers []bowling.Bowler
	Order   []bowling.Seat
	// Turn is who throws next, or threw last once the game is complete.
	Turn bowling.Seat
	// FinishedFrames is how many frames are complete for everyone.
	FinishedFrames bowling.FrameNumber
	// Series holds the results of the series up to and including this game. A deleted game has no results.
	Series     bowling.Series
	LeagueInfo record.LeagueInfo
	// Outcome is how the match stands, and Season is its league's. Both are nil outside a league.
	Outcome *league.Outcome
	Season  *league.Season
	// Drill is set in practice, where nothing is written on the sheet.
	Drill *Drill
}

// Complete reports whether everyone has finished.
func (s *Sheet) Complete() bool { return s.FinishedFrames == bowling.LastFrame }

// Number returns the game's place in its series, from 1.
func (s *Sheet) Number() int { return len(s.Series) }

// EndsMatch reports whether the game is a league match's last, and is complete.
func (s *Sheet) EndsMatch() bool {
	return s.Complete() && s.LeagueInfo.IsMatch() && len(s.Outcome.Games) >= s.Outcome.Terms.Games
}

// Up returns the bowler whose turn it is.
func (s *Sheet) Up() *bowling.Bowler { return &s.Bowlers[s.Turn] }

// Card returns who is bowling, and their results so far.
func (s *Sheet) Card() bowling.Card {
	players := lists.Map(s.Bowlers, func(b bowling.Bowler) bowling.Player { return b.Player })
	return bowling.Card{Rules: s.Rules, Lane: s.Lane, Players: players, Results: s.Series[len(s.Series)-1]}
}

// InOrder returns the bowlers in order of play.
func (s *Sheet) InOrder() []bowling.Bowler {
	return lists.Map(s.Order, func(seat bowling.Seat) bowling.Bowler { return s.Bowlers[seat] })
}

// Standing returns the pins that the bowler who is up faces.
func (s *Sheet) Standing() bowling.Leave {
	if s.Drill != nil {
		return s.Drill.Standing()
	}
	return pinsOf(s.Up().Game.Current().Rack())
}

// pinsOf returns the standing pins of a rack. If only their number is known, it picks that many pins
// from the back of the rack.
func pinsOf(rack bowling.Rack) bowling.Leave {
	if rack.Pins != 0 {
		return rack.Pins
	}
	return bowling.FullRack &^ (bowling.FullRack >> rack.Standing)
}
