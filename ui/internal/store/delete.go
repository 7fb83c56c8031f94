package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
)

// maxDeleted is how many deletions are kept for [Store.Undelete].
const maxDeleted = 20

// ErrNothingDeleted is returned by [Store.Undelete] when it has no game to bring back.
var ErrNothingDeleted = errors.New("there is no deleted game to bring back")

// deletion is games that were deleted together. Its name is that of an [event].
type deletion struct {
	name  string
	games []*stored
}

// Delete removes listed games, with their copies and older states, as one deletion. It removes none
// if any of them is open or has changed. kept is false if the disk had no room to keep them for
// [Store.Undelete], which can then bring them back only in this run.
func (s *Store) Delete(entries ...Entry) (kept bool, _ error) {
	var slots []*Slot
	deleted := deletion{name: s.newEventName()}
	for _, entry := range entries {
		slot, game, err := s.openIf(entry, func(current Entry) error {
			if current.digest != entry.digest {
				return ErrChanged
			}
			return nil
		})
		if err != nil {
			return false, err
		}
		defer slot.Close()
		slots = append(slots, slot)
		deleted.games = append(deleted.games, &stored{envelope: slot.envelope, game: game})
	}

	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	kept = s.writeDeletion(deleted) == nil // A full disk must not stop a deletion.
	for _, slot := range slots {
		if err := slot.removeAllBut(""); err != nil {
			return false, err
		}
	}
	s.queue(func() {
		for _, slot := range slots {
			slot.pending = nil
		}
		if !kept {
			s.unwritten = append(s.unwritten, deleted)
			s.unwritten = s.unwritten[max(len(s.unwritten)-maxDeleted, 0):]
		}
	})
	return kept, nil
}

// writeDeletion puts games in the deleted folder, and removes the oldest deletions there to make room.
func (s *Store) writeDeletion(d deletion) error {
	s.removeFiles(s.oldestEvents(deletedFolder, maxDeleted))
	var written []string
	for i, g := range d.games {
		file := deletedFolder.file(fmt.Sprintf("%s.%d%s", d.name, i+1, extension))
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

// retryDeletions writes the deletions that the disk had no room for, if it has now.
func (s *Store) retryDeletions() {
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unwritten = slices.DeleteFunc(s.unwritten, func(d deletion) bool { return s.writeDeletion(d) == nil })
}

// removeFiles is for files of the deleted folder, which a later deletion removes if this cannot.
func (s *Store) removeFiles(files []string) {
	for _, file := range files {
		_ = s.files.remove(file)
	}
}

// ListDeleted lists the games of a kind that [Store.Undelete] could bring back, so that a [Change]
// can keep them in step with the rest.
func ListDeleted[Summary any](
	ctx context.Context, s *Store, kind Kind, summarise func(Entry, Game) Summary,
) []Listed[Summary] {
	s.retryDeletions()
	l := newLister(s.reader(), Query{Kind: kind}, summarise)
	l.read(ctx, l.filesIn(deletedFolder))
	return l.Games
}

// lastDeletionName returns "" if there is no deletion.
func (s *Store) lastDeletionName() string {
	name := s.latestEventIn(deletedFolder).name
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, d := range s.unwritten {
		name = max(name, d.name)
	}
	return name
}

// Undelete brings back the games of the latest deletion, made in this run or an earlier one, and
// returns how many they are.
func (s *Store) Undelete() (int, error) {
	_ = s.Flush() // This unlocks a game that was deleted a moment ago. The next flush returns any error.
	games, err := s.takeLastDeleted()
	if err != nil {
		return 0, err
	}
	s.queue(func() {
		for _, g := range games {
			slot := s.addSlot(g.ID)
			slot.envelope = g.envelope
			slot.everFinished = g.everFinished()
			slot.takeSnapshot(g.game)
			slot.closed = true
		}
	})
	if err := s.Flush(); err != nil {
		return 0, err
	}
	for _, g := range games {
		if g.file != "" {
			err = errors.Join(err, s.files.remove(g.file))
		}
	}
	return len(games), err
}

// takeLastDeleted returns the games of the latest deletion. They have no file if they were held in memory only.
func (s *Store) takeLastDeleted() ([]*stored, error) {
	last := s.latestEventIn(deletedFolder)
	s.mu.Lock()
	defer s.mu.Unlock()
	if i := len(s.unwritten) - 1; i >= 0 && s.unwritten[i].name > last.name {
		games := s.unwritten[i].games
		s.unwritten = s.unwritten[:i]
		return games, nil
	}
	if last.files == nil {
		return nil, ErrNothingDeleted
	}
	var games []*stored
	for _, file := range last.files {
		g, err := reader{Store: s}.load(file, "")
		if err != nil {
			return nil, err
		}
		games = append(games, g)
	}
	return games, nil
}
