package store

import (
	"context"
	"errors"
	"path/filepath"
	"slices"
	"sync"

	"arcade/ui/internal/lists"
)

// Reasons for refusing to undo a change.
var (
	ErrNothingToUndo = errors.New("there is no deletion, import or renaming to undo")
	ErrNothingLeft   = errors.New("nothing was left of it to take back, so it is off the list")
	ErrChangedSince  = errors.New("some of its games, or their league, have been changed since")
	ErrNeededSince   = errors.New("games that were stored later depend on it")
	ErrRenamedSince  = errors.New("its league or one of its teams has been renamed since")
)

// Undo takes back all of a change or, if anything that it touched has changed since, none. The change need
// not be the latest. Games and items are found by what they say, since every save renames their files.
func (s *Store) Undo(change Undoable) error {
	if err := errors.Join(change.Problem, s.Flush()); err != nil {
		return err
	}
	touched := change.Files
	for part := 1; part < change.Parts; part++ {
		index, err := change.readIndex(part)
		if err != nil {
			return err
		}
		touched = slices.Concat(touched, index.Files)
	}
	u := s.newUndoing(change, touched)
	if err := inParallel(touched, u.plan); err != nil {
		return err
	}

	// If the games are gone or back already, their items are left as they are too.
	hadGames := slices.ContainsFunc(touched, func(t touchedFile) bool { return holdsGame(t.path()) })
	changesGames := slices.ContainsFunc(u.edits, func(e edit) bool { return e.id != "" })
	if u.edits == nil || hadGames && !changesGames {
		return errors.Join(ErrNothingLeft, change.forget())
	}
	if u.isNeededSince() {
		return ErrNeededSince
	}
	if change.holder == s.files {
		return s.commit(u.edits, slices.Concat(draftsOf(u.edits), lists.Map(change.files, removal)))
	}
	if err := s.commit(u.edits, draftsOf(u.edits)); err != nil {
		return err
	}
	return change.forget()
}

// forget removes a change's journal.
func (u Undoable) forget() error { return inParallel(u.files, u.holder.remove) }

// undoing works out the edits that take a change back.
type undoing struct {
	reader
	change Undoable
	// games has the names that each game refers to, if it was saved after the change.
	games []Listed[[]Name]
	// states has the latest states of the games by family, and of the items under "".
	states map[ID][]stateFiles
	// written has the fingerprint of everything that the change wrote.
	written map[string]bool
	// renamed holds the names that later changes have replaced.
	renamed []Name

	mu    sync.Mutex
	edits []edit
}

func namesOf(game Game) []Name {
	if referrer, ok := game.(Referrer); ok {
		return referrer.Names()
	}
	return nil
}

func hasAny(names, wanted []Name) bool {
	return slices.ContainsFunc(names, func(name Name) bool { return slices.Contains(wanted, name) })
}

func (s *Store) newUndoing(change Undoable, touched []touchedFile) *undoing {
	u := &undoing{reader: reader{Store: s}, change: change, states: map[ID][]stateFiles{}, written: map[string]bool{}}
	for _, t := range touched {
		u.written[t.Fingerprint] = true
	}
	// List fails only when its context ends.
	listing, _ := List(context.Background(), s, Query{}, func(entry Entry, game Game) []Name {
		if entry.Saved.Before(change.At) {
			return nil
		}
		return namesOf(game)
	})
	u.games = listing.Games
	for _, game := range u.games {
		u.states[game.ID.family()] = append(u.states[game.ID.family()], game.stateFiles)
	}
	// The items of one change are all of one collection.
	if i := slices.IndexFunc(touched, func(t touchedFile) bool { return !holdsGame(t.path()) }); i >= 0 {
		items, _ := s.readItems(folder(filepath.Dir(touched[i].path())), func(*stored) error { return nil })
		for _, item := range items {
			u.states[""] = append(u.states[""], item.stateFiles)
		}
	}
	for _, other := range s.Undoables() {
		if other.name > change.name {
			u.renamed = append(u.renamed, other.OldNames...)
		}
	}
	return u
}

// plan adds the edit that one game or item needs, if it needs any.
func (u *undoing) plan(t touchedFile) error {
	old, err := u.oldState(u.change, t)
	if err != nil {
		return err
	}
	e := edit{id: t.ID}
	var oldFingerprint string
	if old != nil {
		e.id = old.ID
		oldFingerprint = fingerprint(old.data)
	}
	if oldFingerprint == t.Fingerprint {
		return nil // The change only saved it again.
	}
	states := u.states[e.id.family()]
	for _, state := range states {
		current, err := u.reload(state)
		if err != nil {
			return err
		}
		switch found := fingerprint(current.data); {
		case found == t.Fingerprint:
			e.id = current.ID
			e.old = state
		case u.written[found]: // Another edit sees to this state.
		case found == oldFingerprint, t.Fingerprint == "" && old.isSupersededBy(current):
			return nil // It is back already.
		}
	}

	isReplaced := t.Fingerprint != ""
	switch {
	case isReplaced && states == nil && deletedFolder.contains(t.path()):
		// Format 3 renamed deleted games too. One that is still deleted gets its old name again.
		if _, err := u.files.stat(t.path()); err != nil || old == nil {
			return nil
		}
		e = edit{next: draft{t.path(), old.encode}}
	case states == nil && old == nil:
		return nil // It has been deleted since it was added.
	case isReplaced && e.old.file == "":
		return ErrChangedSince
	case old != nil && hasAny(namesOf(old.game), u.renamed):
		return ErrRenamedSince
	case old != nil:
		e.next = draft{old.newFile(), func() ([]byte, error) { return u.restoredFile(t, e.old) }}
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	u.edits = append(u.edits, e)
	return nil
}

// restoredFile returns an old state as one that is newer than the state which it replaces, if any. It keeps
// the time at which it was saved, so that it displaces nothing that was stored in its absence.
func (u *undoing) restoredFile(t touchedFile, replaced stateFiles) ([]byte, error) {
	old, err := u.oldState(u.change, t)
	if err != nil {
		return nil, err
	}
	if replaced.file != "" {
		current, err := u.reload(replaced)
		if err != nil {
			return nil, err
		}
		old.runsOfCopies = current.nextRuns()
	}
	old.SaveRuns = old.saveRuns()
	return old.encode()
}

// isNeededSince reports whether a later game, which the edits leave alone, refers to a name that the change
// gave or took, or to an item that it wrote.
func (u *undoing) isNeededSince() bool {
	isRenaming := u.change.NewNames != nil
	names := slices.Concat(u.change.OldNames, u.change.NewNames)
	edited := map[string]bool{}
	for _, e := range u.edits {
		edited[e.old.file] = true
		if e.id == "" && e.old.file != "" && !isRenaming {
			names = append(names, Name(stemOf(e.old.file)))
		}
	}
	return slices.ContainsFunc(u.games, func(game Listed[[]Name]) bool {
		return !edited[game.file] && hasAny(game.Summary, names)
	})
}
