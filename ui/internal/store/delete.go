package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"time"
)

// maxDeleted is how many deletions are kept for [Store.Undelete].
const maxDeleted = 20

// ErrNothingDeleted is returned by [Store.Undelete] when it has no game to bring back.
var ErrNothingDeleted = errors.New("there is no deleted game to bring back")

// Delete removes listed games, with their copies and older states, as one deletion. It removes none
// if any of them is open or has changed.
func (s *Store) Delete(entries ...Entry) error {
	var slots []*Slot
	var games []*stored
	for _, entry := range entries {
		slot, game, err := s.openIf(entry, func(current Entry) error {
			if current.digest != entry.digest {
				return ErrChanged
			}
			return nil
		})
		if err != nil {
			return err
		}
		defer slot.Close()
		slots = append(slots, slot)
		games = append(games, &stored{envelope: slot.envelope, game: game})
	}

	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	keptOnDisk := s.writeDeleted(games) == nil // A full disk must not stop a deletion.
	for _, slot := range slots {
		if err := slot.removeAllBut(""); err != nil {
			return err
		}
	}
	s.queue(func() {
		for _, slot := range slots {
			slot.pending = nil
		}
		if !keptOnDisk {
			s.deleted = append(s.deleted, games)
			s.deleted = s.deleted[max(len(s.deleted)-maxDeleted, 0):]
		}
	})
	return nil
}

// A deletion's files have names that begin alike, with its time and the store's generation. The
// generation keeps apart two deletions of the same millisecond.
const (
	deletionTimeLayout = "20060102-150405.000"
	deletionNameLength = len(deletionTimeLayout + "-000001")
)

// writeDeleted puts games in the deleted folder, and removes the oldest deletions there to make room.
func (s *Store) writeDeleted(games []*stored) error {
	earlier := s.deletions()
	excess := max(len(earlier)+1-maxDeleted, 0)
	s.removeFiles(slices.Concat(earlier[:excess]...))

	name := fmt.Sprintf("%s-%06d", time.Now().UTC().Format(deletionTimeLayout), s.generation.Add(1))
	var written []string
	for i, g := range games {
		file := deletedFolder.file(fmt.Sprintf("%s.%d%s", name, i+1, extension))
		data, err := g.fileWith(g.game)
		if err == nil {
			err = s.writeFile(file, data)
		}
		if err != nil {
			s.removeFiles(written)
			return err
		}
		written = append(written, file)
	}
	return nil
}

// removeFiles is for files of the deleted folder, which a later deletion removes if this cannot.
func (s *Store) removeFiles(files []string) {
	for _, file := range files {
		_ = s.files.remove(file)
	}
}

// deletions returns the files of each deletion, oldest first.
func (s *Store) deletions() [][]string {
	files, _ := s.files.list(deletedFolder) // A folder that cannot be read has nothing to give back.
	slices.Sort(files)
	var deletions [][]string
	previous := ""
	for _, file := range files {
		if !isGameFile(file) {
			continue
		}
		name := fmt.Sprintf("%.*s", deletionNameLength, filepath.Base(file))
		if name != previous {
			deletions = append(deletions, nil)
		}
		previous = name
		deletions[len(deletions)-1] = append(deletions[len(deletions)-1], file)
	}
	return deletions
}

// Undelete brings back the games of the latest deletion, made in this run or an earlier one.
func (s *Store) Undelete() error {
	games, err := s.takeLastDeleted()
	if err != nil {
		return err
	}
	s.queue(func() {
		for _, g := range games {
			slot := s.addSlot(g.ID)
			slot.envelope = g.envelope
			slot.everFinished = g.game.Finished()
			slot.takeSnapshot(g.game)
			slot.closed = true
		}
	})
	if err := s.Flush(); err != nil {
		return err
	}
	for _, g := range games {
		if g.file != "" {
			err = errors.Join(err, s.files.remove(g.file))
		}
	}
	return err
}

// takeLastDeleted returns the games of the latest deletion. They have no file if they were held in memory only.
func (s *Store) takeLastDeleted() ([]*stored, error) {
	deletions := s.deletions()
	s.mu.Lock()
	defer s.mu.Unlock()
	if last := len(s.deleted) - 1; last >= 0 {
		games := s.deleted[last]
		s.deleted = s.deleted[:last]
		return games, nil
	}
	if len(deletions) == 0 {
		return nil, ErrNothingDeleted
	}
	var games []*stored
	for _, file := range deletions[len(deletions)-1] {
		g, err := reader{Store: s}.load(file, "")
		if err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	return games, nil
}
