package store

import (
	"slices"

	"arcade/ui/internal/dates"
)

// Change is a set of changes that only make sense together, such as an import.
type Change struct {
	Add     []Addition
	Replace []Replacement
	// Remove takes games out for good. [Store.Delete] is for a player's own deletions.
	Remove []Entry
	Items  []ItemChange
	// Undoable, if set, lets [Store.Undo] take the change back. It names the change for the user, as in
	// "the import of 3 games", and may hold a user's text.
	Undoable string
	// NewNames are the names that the change gives to things which games refer to, such as a league. Undoing
	// it is refused once any other game has one of them, since that game would be left behind.
	NewNames []Name
}

// Name is something that a game may refer to, in a spelling that its kind of game chooses.
type Name string

// Referrer is a [Game] that refers to things which are stored apart from it.
type Referrer interface {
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
	plan := func() ([][]draft, error) {
		drafts, err := s.draftsOf(c)
		if err != nil || c.Undoable == "" {
			return [][]draft{drafts}, err
		}
		return s.withJournal(c, drafts), nil
	}
	return s.commit(plan, func() error { return s.checkUnchanged(c) })
}

// commit writes the batch that plan returns, while no other program writes one or holds the games still.
func (s *Store) commit(plan func() ([][]draft, error), confirm func() error) error {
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

	stages, err := plan()
	if err != nil {
		return err
	}
	return s.files.writeBatch(stages, confirm)
}

// HoldStill makes every [Change] and undo wait, in any program, so that whoever reads many games sees
// each of those whole or not at all.
func (s *Store) HoldStill() (release func()) { return s.files.lockForReading() }

func (s *Store) draftsOf(c Change) ([]draft, error) {
	drafts, err := s.additionDrafts(c.Add)
	for _, r := range c.Replace {
		contents := func() ([]byte, error) { return s.replacementFile(r) }
		drafts = append(drafts, draft{file: r.file, id: r.ID, contents: contents})
	}
	for _, entry := range c.Remove {
		for _, file := range slices.Concat([]string{entry.file}, entry.copies) {
			drafts = append(drafts, removal(file))
		}
	}
	for _, item := range c.Items {
		drafts = append(drafts, item.drafts()...)
	}
	return drafts, err
}

// additionDrafts gives each new game a name that overwrites nothing. If the file in the way holds
// the same game, the two count as one.
func (s *Store) additionDrafts(games []Addition) ([]draft, error) {
	if len(games) == 0 {
		return nil, nil
	}
	files, err := s.files.list(historyFolder)
	taken := map[string]bool{}
	for _, file := range files {
		taken[file] = true
	}
	var drafts []draft
	for _, game := range games {
		n := 1
		for taken[historyFolder.gameFile(game.ID, n)] {
			n++
		}
		file := historyFolder.gameFile(game.ID, n)
		taken[file] = true
		e := envelope{ID: game.ID, Saved: s.Now()}
		e.setPlayed(game.Played)
		contents := func() ([]byte, error) { return e.fileWith(game.Game) }
		drafts = append(drafts, draft{file: file, id: game.ID, contents: contents})
	}
	return drafts, err
}

// replacementFile returns the new contents of a game's file.
func (s *Store) replacementFile(r Replacement) ([]byte, error) {
	g, err := reader{Store: s}.load(r.file, r.Kind)
	if err != nil {
		return nil, err
	}
	e := g.envelope
	e.ID = r.ID
	e.setPlayed(r.Played)
	e.SaveRuns = withOneMoreSave(g.saveRuns(), randomTag())
	if r.Finished { // An unfinished game keeps its place under Continue, which goes by this time.
		e.Saved = s.Now()
	}
	return e.fileWith(r.Game)
}

// checkUnchanged returns why a change must not be made now, or nil.
func (s *Store) checkUnchanged(c Change) error {
	for _, item := range c.Items {
		if err := item.checkUnchanged(s); err != nil {
			return err
		}
	}
	entries := slices.Clone(c.Remove)
	for _, r := range c.Replace {
		entries = append(entries, r.Entry)
	}
	return inParallel(entries, s.checkReplaceable)
}

// checkReplaceable returns why a game must not be replaced or removed now, or nil.
func (s *Store) checkReplaceable(entry Entry) error {
	return s.whileClosed(entry.ID, func() error {
		if data, err := s.files.read(entry.file); err != nil || digestOf(data) != entry.digest {
			return ErrChanged
		}
		return nil
	})
}

// whileClosed runs a check with a game locked, or returns ErrInUse. An empty ID locks nothing.
func (s *Store) whileClosed(id ID, check func() error) error {
	if id == "" {
		return check()
	}
	if s.isOpen(id) {
		return ErrInUse
	}
	unlock, err := s.files.lockGame(id)
	if err != nil {
		return err
	}
	if unlock != nil {
		defer unlock()
	}
	return check()
}
