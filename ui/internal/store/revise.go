package store

import "time"

// Replacement is a listed game as it should be. The entry's Played is the date that it should have.
type Replacement struct {
	Entry
	Game Game
}

// Revise replaces games: all of them or, even if the program is killed, none. It refuses if one
// is open, or has changed since it was listed. No game may become finished or unfinished.
func (s *Store) Revise(replacements []Replacement) error {
	if err := s.Flush(); err != nil || len(replacements) == 0 {
		return err
	}
	drafts := make([]draft, len(replacements))
	for i, r := range replacements {
		drafts[i] = draft{file: r.file, contents: func() ([]byte, error) { return s.replacementFile(r) }}
	}
	unlock := s.files.lock(batchLock)
	defer unlock()
	defer s.generation.Add(1)
	return s.files.writeBatch(drafts, func() error { return inParallel(replacements, s.checkReplaceable) })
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
		e.Saved = time.Now().In(s.zone)
	}
	return e.fileWith(r.Game)
}

// checkReplaceable returns why a game must not be replaced now, or nil.
func (s *Store) checkReplaceable(r Replacement) error {
	if s.isOpen(r.ID) {
		return ErrInUse
	}
	unlock, err := s.files.lockGame(r.ID)
	if err != nil {
		return err
	}
	if unlock != nil {
		defer unlock()
	}
	if data, err := s.files.read(r.file); err != nil || digestOf(data) != r.digest {
		return ErrChanged
	}
	return nil
}
