package bowling

import (
	"fmt"
	"strings"
)

// Bowler is a player's line on the sheet.
type Bowler struct {
	Player
	Seat Seat
	Game Game
	// Retired is set on a bowler who will not finish the game. Stopped is set too if an [End] is why.
	Retired, Stopped bool
	// rank is the bowler's place in the order of play, from 0.
	rank int
	// backAfter is how many frames the others finish before a skipped bowler's next turn.
	backAfter FrameNumber
	// takesTurns is set if a skipped bowler catches up frame by frame, in turn with any
	// others who are due back. [Skip] sets it, and [SeatOrderSkip] does not.
	takesTurns bool
}

// Label returns the bowler's name. If there is none, it is a computer's title, or one such as "Player 3".
func (b *Bowler) Label() string {
	if name := strings.TrimSpace(b.Name); name != "" {
		return name
	}
	if b.Computer != Person {
		return b.Computer.Title()
	}
	return fmt.Sprintf("Player %d", b.Seat+1)
}

// Total returns the score so far with the handicap added.
func (b *Bowler) Total() Score { return b.Game.Score() + b.Handicap }

// Placed reports whether the bowler gets a place in the standings, having neither left nor been absent.
func (b *Bowler) Placed() bool { return !b.Left() && !b.Absent() }

// Skipped reports whether the bowler has passed up a turn and not yet caught up.
func (b *Bowler) Skipped() bool { return b.playing() && b.backAfter > b.Game.finished }

func (b *Bowler) playing() bool { return !b.Retired && !b.Game.Complete() }

// round returns how many frames the bowler counts as having finished when the next turn
// is given out. The bowler with the lowest round goes first.
func (b *Bowler) round() FrameNumber { return max(b.Game.finished, b.backAfter) }

// goesBefore reports whether the bowler's next turn comes before another's.
func (b *Bowler) goesBefore(other *Bowler) bool {
	if b.round() != other.round() {
		return b.round() < other.round()
	}
	return b.rank < other.rank
}

// catchesUpBefore is like goesBefore, for two skipped bowlers who are due back in one round.
func (b *Bowler) catchesUpBefore(other *Bowler) bool {
	if b.Game.finished != other.Game.finished {
		return b.Game.finished < other.Game.finished
	}
	return b.rank < other.rank
}

// dueBackIn reports whether the bowler was skipped, and catches up in turn with others
// in the given round.
func (b *Bowler) dueBackIn(round FrameNumber) bool {
	return b.takesTurns && b.backAfter == round && b.round() == round
}
