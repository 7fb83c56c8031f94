package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
	"arcade/ui/internal/table"
)

// View is what one seat at the table knows of the game, and what that seat may do.
type View struct {
	Sheet
	Standings []bowling.Standing
	// Latest is the latest move, or nil.
	Latest *bowling.Event
	// LatestThrow is the latest ball on the lane since the table was opened, or nil.
	LatestThrow *ThrowResult
	// Throws holds the game's balls on the lane.
	Throws Throws
	// Aiming is the shot that the bowler who is up has shown with [LineUp], or nil.
	Aiming *lane.Shot
	// Moves counts the moves on the sheet.
	Moves int
	// Oil is the current state of the lane.
	Oil *lane.Oil
	// PinEntry is set if the scorer last entered balls by marking the pins left.
	PinEntry         bool
	CanUndo, CanRedo bool

	// Shared is set if friends have been invited.
	Shared bool
	// InSeries is set if the series has other games.
	InSeries bool

	// Played and entry are set only in a view from [Lobby.Review].
	Played dates.When
	entry  store.Entry

	ID       store.ID
	SeriesID string
	// places holds the seat's own places, throwers the places whose balls the seat enters or throws,
	// and remote the places of invited friends.
	places, throwers, remote table.Places
}

// IsScorer reports whether the seat keeps the score for everyone.
func (v *View) IsScorer() bool { return v.places == table.Everyone }

// MayChange reports whether the seat may change anything on the sheet. Only the scorer may correct a
// finished game.
func (v *View) MayChange() bool { return v.IsScorer() || (!v.Watching() && !v.Complete()) }

// Watching reports whether the seat can make no move at all.
func (v *View) Watching() bool { return v.places == table.Watching }

// Holds reports whether the seat enters, or throws, a bowler's balls.
func (v *View) Holds(seat bowling.Seat) bool { return holds(v.throwers, seat) }

// AtThisKeyboard reports whether a bowler is a person at the seat's own keyboard.
func (v *View) AtThisKeyboard(b *bowling.Bowler) bool {
	if b.Computer != bowling.Person || !holds(v.places, b.Seat) {
		return false
	}
	// The scorer holds every place, even those of friends at other keyboards.
	return !v.IsScorer() || !holds(v.remote, b.Seat)
}
