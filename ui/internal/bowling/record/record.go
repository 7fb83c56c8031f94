// Package record is the stored form of a game of bowling and of a league. It writes the latest file
// format and reads every earlier one, so that no other package knows of those.
package record

import (
	"reflect"
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/store"
)

// Kind marks a stored game as a game of bowling.
const Kind store.Kind = "bowling"

// Record is everything that is saved of a game of bowling. It implements [store.Game].
type Record struct {
	// Session is this game alone. Of earlier games it knows only who had retired.
	Session *bowling.Session
	// Number is the game's place in its series, from 1.
	Number int
	// PinEntry is set while balls are entered by marking the pins left.
	PinEntry   bool
	Oil        lane.Pattern
	LeagueInfo LeagueInfo

	// Throws holds the balls thrown on the lane, in order. A game that was begun in file format 1 lacks
	// the balls thrown in that format.
	Throws []Throw
	// copiedResults holds the results of earlier games of the series, which file format 1 copies into
	// each later game. These results stand in for games whose own files are gone.
	copiedResults bowling.Series
}

// Kind implements store.Game.
func (*Record) Kind() store.Kind { return Kind }

// Finished implements store.Game.
func (r *Record) Finished() bool { return r.Session.Complete() }

// Empty implements store.Game.
func (r *Record) Empty() bool {
	played, undone := r.Session.Log()
	return len(played)+len(undone) == 0
}

// Extends implements store.Game.
func (r *Record) Extends(earlier store.Game) bool {
	old := earlier.(*Record)
	if r.Finished() && old.Finished() {
		// Finished games are compared by their sheets, since an import reaches the same sheet by other moves.
		sameLine := func(a, b bowling.Bowler) bool { return a.Player == b.Player && a.Game == b.Game }
		return slices.EqualFunc(r.Session.Bowlers(), old.Session.Bowlers(), sameLine)
	}
	if !reflect.DeepEqual(r.Session.Setup(), old.Session.Setup()) {
		return false
	}
	played, undone := r.Session.Log()
	moves := slices.Concat(played, undone)
	oldMoves, _ := old.Session.Log()
	sameMove := func(a, b bowling.Move) bool { return reflect.DeepEqual(a, b) }
	return len(moves) >= len(oldMoves) && slices.EqualFunc(moves[:len(oldMoves)], oldMoves, sameMove)
}

// Describe implements friends.Describer.
func (r *Record) Describe() string { return Describe(r.Session.Setup().Lane, r.Oil) }

// Describe says in a few words how a game is played, for a list of tables.
func Describe(onLane bool, oil lane.Pattern) string {
	if onLane {
		return "The lane, " + oil.String() + " oil"
	}
	return "Bowling scoresheet"
}
