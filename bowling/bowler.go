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
	// Retired is set on a bowler who left with the game unfinished.
	Retired bool
	// rank is the place in the order of play.
	rank int
	// backAfter lets the others finish so many frames before this bowler's next turn.
	backAfter FrameNumber
	// takesTurns is set if the bowler then catches up in turn with others who are due back.
	takesTurns bool
}

// Label returns the bowler's name, or one such as "Player 3" if there is none.
func (b *Bowler) Label() string {
	if name := strings.TrimSpace(b.Name); name != "" {
		return name
	}
	if b.Computer != Person {
		return fmt.Sprintf("CPU %d", b.Seat+1)
	}
	return fmt.Sprintf("Player %d", b.Seat+1)
}

// Total returns the score so far with the handicap added.
func (b *Bowler) Total() Score { return b.Game.Score() + b.Handicap }

// Placed reports whether the bowler is in the running, being neither retired nor absent.
func (b *Bowler) Placed() bool { return !b.Retired && b.Blind == 0 }

// Skipped reports whether the bowler has passed up a turn and not yet caught up.
func (b *Bowler) Skipped() bool { return b.playing() && b.backAfter > b.Game.finished }

func (b *Bowler) playing() bool { return !b.Retired && !b.Game.Complete() }

// round is the bowler's place in the queue: the lowest goes first.
func (b *Bowler) round() FrameNumber { return max(b.Game.finished, b.backAfter) }

// goesBefore orders the queue.
func (b *Bowler) goesBefore(other *Bowler) bool {
	return b.round() < other.round() || b.round() == other.round() && b.rank < other.rank
}

// dueBackIn reports whether the bowler catches up, in turn with others, in a round.
func (b *Bowler) dueBackIn(round FrameNumber) bool {
	return b.takesTurns && b.backAfter == round && b.round() == round
}
