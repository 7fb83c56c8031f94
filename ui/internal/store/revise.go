package store

import (
	"errors"
	"os"
	"path/filepath"
	"time"
)

// Several games change as one by way of a folder. Their new files are written in
// draftFolder, renaming that to revisionFolder decides the matter, and whoever next
// finds it there moves the files into place.
const (
	draftFolder    = "revision.draft"
	revisionFolder = "revision"
)

// Revision is a listed game as it should be, with the date that it should have.
type Revision struct {
	Entry
	Game Game
}

// Revise replaces games: all of them or, even if the program is killed, none. It refuses
// if one is open, or has changed since it was listed. None may become finished or unfinished.
func (s *Store) Revise(revisions []Revision) error {
	defer s.edition.Add(1)
	if s.inMemory {
		return s.reviseInMemory(revisions)
	}
	if err := s.Flush(); err != nil || len(revisions) == 0 {
		return err
	}
	defer s.lockRevisions()()
	if err := s.moveRevised(); err != nil {
		return err
	}
	draft := s.path(draftFolder)
	defer os.RemoveAll(draft) //nolint:errcheck // The next revision removes what is left.
	if err := os.RemoveAll(draft); err != nil {
		return err
	}
	err := errors.Join(
		inParallel(revisions, s.draft), syncFolder(filepath.Join(draft, string(savesFolder))), syncFolder(filepath.Join(draft, string(historyFolder))))
	if err == nil {
		err = inParallel(revisions, s.checkAtRest)
	}
	if err == nil {
		err = os.Rename(draft, s.path(revisionFolder))
	}
	if err != nil {
		return err
	}
	_ = syncFolder(s.dir) // It is decided, whatever the disk says now.
	return s.moveRevised()
}

func (s *Store) lockRevisions() (unlock func()) {
	lock := s.lockFile(revisionFolder)
	_ = lock.Lock() // Where there are no locks, two revisions at once are not kept apart.
	return func() { _ = lock.Unlock() }
}

func (s *Store) draft(r Revision) error {
	g, err := reader{Store: s}.load(r.file, r.Kind)
	if err != nil {
		return err
	}
	e := g.envelope
	e.ID, e.Played, e.DateOnly, e.Sittings = r.ID, r.Played.At, r.Played.DateOnly, oneMoreSave(g.lineage(), randomTag())
	if r.Finished { // Continue keeps its order.
		e.Saved = time.Now().In(s.zone)
	}
	return s.writeGame(filepath.Join(draftFolder, r.file), e, r.Game)
}

// checkAtRest returns why a game must not be replaced now.
func (s *Store) checkAtRest(r Revision) error {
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

// finishRevision completes one that another process is making, or was killed in.
func (s *Store) finishRevision() {
	if s.inMemory {
		return
	}
	if _, err := os.Lstat(s.path(revisionFolder)); err == nil {
		defer s.lockRevisions()()
		_ = s.moveRevised() // It is tried again at the next reading.
	}
}

func (s *Store) moveRevised() error {
	for _, in := range []folder{savesFolder, historyFolder} {
		files, err := s.filesOnDisk(folder(filepath.Join(revisionFolder, string(in))))
		for _, file := range files {
			if err == nil {
				err = os.Rename(s.path(file), s.path(in.file(filepath.Base(file))))
			}
		}
		if err == nil && files != nil {
			err = syncFolder(s.path(string(in)))
		}
		if err != nil {
			return err
		}
	}
	return os.RemoveAll(s.path(revisionFolder))
}

func (s *Store) reviseInMemory(revisions []Revision) error {
	for _, r := range revisions {
		slot, _, err := s.Claim(r.Entry)
		if err != nil {
			return err
		}
		slot.SaveAs(r.Game, r.Played)
		slot.Close()
	}
	return nil
}
