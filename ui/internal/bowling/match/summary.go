package match

import (
	"arcade/bowling"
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
}

// Summarise sums up a game that [Codec] has read.
func Summarise(entry store.Entry, game store.Game) Summary {
	r := game.(*Record)
	return Summary{
		Card:           r.Session.Card(),
		Position:       positionOf(entry, r),
		LeagueInfo:     r.LeagueInfo,
		FinishedFrames: r.Session.Finished(),
		Turn:           r.Session.Turn(),
	}
}
