package library

import (
	"errors"
	"fmt"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/store"
	"arcade/ui/internal/text"
)

// UndoQuestion asks the player to confirm [Library.Undo].
func (l *Library) UndoQuestion(change store.Undoable) kit.Notice {
	when := dates.Long(dates.When{At: change.At}, l.Env.Zone)
	asked := kit.Question(fmt.Sprintf("Undo %s (%s)?", text.Sanitize(change.What), when))
	if change.DeletedBefore {
		asked.Text += " U brings back a deleted game instead."
	}
	return asked
}

// Undo takes back an import or a renaming, and says how that went.
func (l *Library) Undo(change store.Undoable) kit.Notice {
	err := l.Store.Undo(change)
	if err != nil && !errors.Is(err, store.ErrNotInPlace) {
		err = fmt.Errorf("nothing was undone: %w", err)
	}
	return outcome(err, fmt.Sprintf("Undid %s.", text.Sanitize(change.What)))
}
