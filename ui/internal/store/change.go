package store

import (
	"slices"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
)

// Change is a set of changes that only make sense together, such as an import.
type Change struct {
	Add     []Addition
	Replace []Replacement
	// Remove takes games out. [Store.Delete] does that even on a full disk.
	Remove []Entry
	Items  []ItemChange
	// Undoable, if set, lets [Store.Undo] take the change back. It names the change for the user, as in
	// "the import of 3 games", and may hold a user's text.
	Undoable string
	// OldNames and NewNames are those of a renaming of something that games refer to, such as a league.
	// They keep an undo from leaving some games with the one name and some with the other.
	OldNames, NewNames []Name

	isDeletion bool
}

// Name is something that a game may refer to, in a spelling that its kind of game chooses.
type Name string

// Referrer is a [Game] that refers to things which are stored apart from it.
type Referrer interface {
	// Names includes the [Collection.NameOf] each item that the game depends on.
	Names() []Name
}

// Addition is a finished game from elsewhere, with its own identity and date.
type Addition struct {
	ID     ID
	Played dates.When
	Game   Game
}

// Replacement is a listed game as it should be. The entry's Played is the date that it should have.
// No game may become finished or unfinished.
type Replacement struct {
	Entry
	Game Game
}

// Empty reports whether the change would do nothing.
func (c Change) Empty() bool { return len(c.Add)+len(c.Replace)+len(c.Remove)+len(c.Items) == 0 }

// edit is what a change does to one game or item.
type edit struct {
	// id is empty for an item.
	id ID
	// old has no file if the game or item is new, and next has none if it is removed.
	old  stateFiles
	next draft
	// check, if set, returns a further reason why the edit must not be made now.
	check func(*Store) error
}

func draftsOf(edits []edit) []draft {
	var drafts []draft
	for _, e := range edits {
		if e.old.file != "" {
			drafts = append(drafts, removal(e.old.file))
		}
		drafts = append(drafts, lists.Map(e.old.copies, removal)...)
		if e.next.file != "" {
			drafts = append(drafts, e.next)
		}
	}
	return drafts
}

// Apply makes all of a change or, even if the program is killed, none of it. It refuses if a game
// is open, or if a game or an item has changed since it was read.
func (s *Store) Apply(c Change) error {
	if err := s.Flush(); err != nil || c.Empty() {
		return err
	}
	if len(c.Add)+len(c.Items) > 0 {
		if err := s.CheckQuota(); err != nil {
			return err
		}
	}
	edits := s.editsOf(c)
	var journal [2][]draft
	if c.Undoable != "" {
		journal = reader{Store: s}.journalOf(c, edits, s.files)
	}
	return s.commit(edits, slices.Concat(draftsOf(edits), journal[0]), journal[1])
}

// commit writes a batch, while no other program writes one or holds the games still. It refuses if one
// of the edits to check can no longer be made.
func (s *Store) commit(toCheck []edit, stages ...[]draft) error {
	letReadersIn, err := s.files.lockOutReaders()
	if err != nil {
		return err
	}
	defer letReadersIn()
	if err := s.files.finishBatch(); err != nil {
		return err
	}
	unlock := s.files.lock(batchLock)
	defer unlock()
	defer s.generation.Add(1)
	defer s.index.drop()
	return withoutPath(s.files.writeBatch(stages, func() error { return inParallel(toCheck, s.checkEdit) }))
}

// HoldStill makes every [Change] and undo wait, in any program, so that whoever reads many games sees
// each of those whole or not at all.
func (s *Store) HoldStill() (release func()) { return s.files.lockForReading() }

func (s *Store) editsOf(c Change) []edit {
	var edits []edit
	for _, added := range c.Add {
		e := envelope{ID: added.ID, Saved: s.Now()}
		e.setPlayed(added.Played)
		contents := func() ([]byte, error) { return e.fileWith(added.Game) }
		edits = append(edits, edit{id: added.ID, next: draft{historyFolder.newFile(added.ID.fileName()), contents}})
	}
	for _, r := range c.Replace {
		contents := func() ([]byte, error) { return s.replacementFile(r) }
		next := draft{folderFor(r.Game).newFile(r.ID.fileName()), contents}
		edits = append(edits, edit{id: r.ID, old: r.stateFiles, next: next})
	}
	for _, entry := range c.Remove {
		edits = append(edits, edit{id: entry.ID, old: entry.stateFiles})
	}
	for _, item := range c.Items {
		edits = append(edits, edit(item))
	}
	return edits
}

// replacementFile returns the contents of a game's next file.
func (s *Store) replacementFile(r Replacement) ([]byte, error) {
	g, err := reader{Store: s}.reload(r.stateFiles)
	if err != nil {
		return nil, err
	}
	e := g.envelope
	e.ID = r.ID
	e.setPlayed(r.Played)
	e.SaveRuns = g.nextRuns()
	if r.Finished { // An unfinished game keeps its place under Continue, which goes by this time.
		e.Saved = s.Now()
	}
	return e.fileWith(r.Game)
}

// checkEdit returns why an edit must not be made now, or nil.
func (s *Store) checkEdit(e edit) error {
	if e.check != nil {
		if err := e.check(s); err != nil {
			return err
		}
	}
	if e.old.file == "" {
		return nil
	}
	if e.id != "" {
		if s.isOpen(e.id) {
			return ErrInUse
		}
		unlock, err := s.files.lockGame(e.id)
		if err != nil {
			return err
		}
		if unlock != nil {
			defer unlock()
		}
	}
	_, err := reader{Store: s}.reread(e.old)
	return err
}
