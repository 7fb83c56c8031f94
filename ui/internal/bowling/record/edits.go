package record

import (
	"slices"

	"arcade/bowling"
)

// ChangePlayers passes every player through change, which may touch only what no rule looks at: a
// name, a handicap, or the score of a blind.
func (r *Record) ChangePlayers(change func(bowling.Player) bowling.Player) {
	if session, err := r.Session.WithPlayers(change); err == nil {
		r.Session = session
	}
}

// HasDerivedFigures reports whether any handicap or blind is left to the league.
func (r *Record) HasDerivedFigures() bool {
	isDerived := func(p bowling.Player) bool { return p.Derived != bowling.Derived{} }
	return slices.ContainsFunc(r.Session.Card().Players, isDerived)
}

// HasBowler reports whether a person of the given name is on the sheet.
func (r *Record) HasBowler(name string) bool {
	return slices.ContainsFunc(r.Session.Card().Players, func(p bowling.Player) bool { return IsPersonNamed(p, name) })
}

// RenameBowler gives each person who has one name another.
func (r *Record) RenameBowler(oldName, newName string) {
	r.ChangePlayers(func(p bowling.Player) bowling.Player {
		if IsPersonNamed(p, oldName) {
			p.Name = newName
		}
		return p
	})
}

// SetName gives a seat a name from the start of the game, so that no undo can take the name away.
func (r *Record) SetName(seat bowling.Seat, name string) {
	setup := r.Session.Setup()
	if int(seat) >= len(setup.Players) {
		return // A late bowler is nobody's seat at a table.
	}
	setup.Players = slices.Clone(setup.Players)
	setup.Players[seat].Name = name

	// current follows the seat's bowler through the log. An edit that only named them is dropped.
	current := setup.Players[seat]
	rewrite := func(moves []bowling.Move) (rewritten []bowling.Move) {
		for _, move := range moves {
			if edit, ok := move.(bowling.Edit); ok && edit.Seat == seat {
				edit.Player.Name = name
				if edit.Player == current {
					continue
				}
				current = edit.Player
				move = edit
			}
			rewritten = append(rewritten, move)
		}
		return rewritten
	}
	played, undone := r.Session.Log()
	played = rewrite(played)
	undone = rewrite(undone)
	if session, err := bowling.Replay(setup, played, undone); err == nil { // No rule looks at a name.
		r.Session = session
	}
}
