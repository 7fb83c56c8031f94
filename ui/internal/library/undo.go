package library

import (
	"errors"
	"fmt"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

var errNothingDeleted = errors.New("there is no deletion to undo")

// UndoQuestion asks the player to confirm [Library.Undo].
func (l *Library) UndoQuestion(change store.Undoable) string {
	when := dates.Long(dates.When{At: change.At}, l.Env.Zone)
	return fmt.Sprintf("Undo %s (%s)?", text.Sanitize(change.What), when)
}

// Undo takes back a change, and says how that went.
func (l *Library) Undo(change store.Undoable) kit.Notice {
	err := l.Store.Undo(change)
	if err != nil && !errors.Is(err, store.ErrNotInPlace) {
		err = fmt.Errorf("nothing was undone: %w", err)
	}
	return outcome(err, fmt.Sprintf("Undid %s.", text.Sanitize(change.What)))
}

// UndoDeletion takes back the latest change that is a deletion.
func (l *Library) UndoDeletion() kit.Notice {
	for _, change := range l.Store.Undoables() {
		if change.IsDeletion {
			return l.Undo(change)
		}
	}
	return kit.ErrorNotice(errNothingDeleted)
}
