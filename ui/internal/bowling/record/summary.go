package record

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/store"
)

// Summary is what lists, series and averages need of a stored game.
type Summary struct {
	bowling.Card
	Position
	LeagueInfo
	// FinishedFrames is how many frames are complete for everyone.
	FinishedFrames bowling.FrameNumber
	Turn           bowling.Seat
	Oil            lane.Pattern
	// withBalls has a bit for each seat whose balls are recorded.
	withBalls uint16
}

// MatchID returns the [league.Match.ID] of a league game's match.
func (s *Summary) MatchID() string { return s.MatchIDIn(s.Series) }

// HasBalls reports whether the balls of a seat are recorded, and not only its total.
func (s *Summary) HasBalls(seat int) bool { return s.withBalls&(1<<seat) != 0 }

// Summarise sums up a game that [Codec] has read.
func Summarise(entry store.Entry, game store.Game) Summary {
	r := game.(*Record)
	summary := Summary{
		Card:           r.Session.Card(),
		Position:       PositionOf(entry, r),
		LeagueInfo:     r.LeagueInfo,
		FinishedFrames: r.Session.Finished(),
		Turn:           r.Session.Turn(),
		Oil:            r.Oil,
	}
	for seat, result := range summary.Results {
		if game := r.Session.Bowler(bowling.Seat(seat)).Game; result.Bowled && !game.TotalOnly() {
			summary.withBalls |= 1 << seat
		}
	}
	return summary
}
