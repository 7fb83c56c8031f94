package store

import "time"

// Replacement is a listed game as it should be, with the date that it should have.
type Replacement struct {
	Entry
	Game Game
}

// Revise replaces games: all of them or, even if the program is killed, none. It refuses
// if one is open, or has changed since it was listed. None may become finished or unfinished.
func (s *Store) Revise(revisions []Replacement) error {
	if s.inMemory {
		return s.reviseInMemory(revisions)
	}
	if err := s.Flush(); err != nil || len(revisions) == 0 {
		return err
	}
	drafts := make([]draft, len(revisions))
	for i, r := range revisions {
		drafts[i] = draft{r.file, func() ([]byte, error) { return s.revised(r) }}
	}
	defer s.lockBatches()()
	return s.writeBatch(drafts, func() error { return inParallel(revisions, s.checkAtRest) })
}

func (s *Store) revised(r Replacement) ([]byte, error) {
	g, err := reader{Store: s}.load(r.file, r.Kind)
	if err != nil {
		return nil, err
	}
	e := g.envelope
	e.ID, e.Played, e.DateOnly, e.SaveRuns = r.ID, r.Played.At, r.Played.DateOnly, oneMoreSave(g.lineage(), randomTag())
	if r.Finished { // Continue keeps its order.
		e.Saved = time.Now().In(s.zone)
	}
	return e.encoded(r.Game)
}

// checkAtRest returns why a game must not be replaced now.
func (s *Store) checkAtRest(r Replacement) error {
	lock, err := s.lockGame(r.ID)
	if err != nil {
		return err
	}
	defer unlockGame(lock)
	if data, err := readFile(s.path(r.file)); err != nil || digestOf(data) != r.digest {
		return ErrChanged
	}
	return nil
}

func (s *Store) reviseInMemory(revisions []Replacement) error {
	for _, r := range revisions {
		slot, _, err := s.Open(r.Entry)
		if err != nil {
			return err
		}
		slot.SaveAs(r.Game, r.Played)
		slot.Close()
	}
	return nil
}
