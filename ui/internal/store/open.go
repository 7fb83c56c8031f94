package store

import (
	"context"
	"errors"
	"io/fs"
	"slices"

	"arcade/ui/internal/atomicfile"
)

// Open opens a listed game for play, as it is now, which may be later than the listing. The
// slot's first save removes the copies and older states of the game.
func (s *Store) Open(entry Entry) (*Slot, Game, error) {
	return s.openIf(entry, func(Entry) error { return nil })
}

// openIf lets accept refuse the game for what it has become since it was listed. It holds no
// lock of the store while it reads, so that it keeps no other game from being saved.
func (s *Store) openIf(entry Entry, accept func(current Entry) error) (*Slot, Game, error) {
	r := s.reader()
	slot, unsaved, err := s.reserveSlot(entry)
	if err != nil || unsaved != nil {
		return slot, unsaved, err
	}
	game, err := slot.load(r, entry, accept)
	if err != nil {
		s.writeMu.Lock()
		defer s.writeMu.Unlock()
		s.mu.Lock()
		defer s.mu.Unlock()
		slot.releaseLock()
		s.removeSlot(slot)
		return nil, nil, err
	}
	return slot, game, nil
}

// reserveSlot returns an open slot for a game, unless this store has the game open already. If
// the store still holds a state that it could not write, it returns that slot and that state.
func (s *Store) reserveSlot(entry Entry) (_ *Slot, unsaved Game, _ error) {
	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()

	slot := s.findSlot(entry.ID)
	switch {
	case slot == nil:
		return s.addSlot(entry.ID), nil, nil
	case !slot.closed:
		return nil, nil, ErrInUse
	case slot.pending == nil: // The slot was closed a moment ago, and has not been flushed since.
		slot.releaseLock()
		s.removeSlot(slot)
		return s.addSlot(entry.ID), nil, nil
	case slot.pending.in == "":
		return nil, nil, ErrGone
	}
	codec, _ := s.codecFor(entry.Kind)
	unsaved, err := codec.Decode(CurrentVersion, slot.pending.Game)
	if err != nil {
		return nil, nil, err
	}
	slot.closed = false
	slot.onWrite = nil
	return slot, unsaved, nil
}

// load locks a game, and fills a reserved slot from its file.
func (sl *Slot) load(r reader, entry Entry, accept func(current Entry) error) (Game, error) {
	s := sl.store
	unlock, err := s.files.lockGame(entry.ID)
	if err != nil {
		return nil, err
	}
	s.writeMu.Lock()
	sl.unlock = unlock
	s.writeMu.Unlock()

	var related []string
	for _, in := range gameFolders {
		if entry.Scope() == nil {
			related = append(related, r.filesNamedAfter(in, entry.ID)...)
		} else {
			related = append(related, r.filesOf(in, entry.ID)...)
		}
	}
	current := r.currentEntry(entry, related)
	g, err := r.load(current.file, entry.Kind)
	if errors.Is(err, fs.ErrNotExist) || err == nil && g.digest != current.digest {
		return nil, ErrGone
	}
	if err != nil {
		return nil, err
	}
	if err := accept(current); err != nil {
		return nil, err
	}
	g.ID = entry.ID // A fork keeps, from now on, the identity that it was listed under.
	g.SaveRuns = g.saveRuns()

	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	sl.adopt(current.file)
	for _, file := range current.copies {
		sl.adopt(file)
	}
	for _, file := range related {
		if atomicfile.IsLeftover(file) {
			sl.adopt(file)
		}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	sl.envelope = g.envelope
	sl.everFinished = g.everFinished()
	sl.in = folderFor(g.game)
	return g.game, nil
}

// currentEntry returns a listed game as it is now: it may have been played on, and have moved to
// one of the related files.
func (r reader) currentEntry(entry Entry, related []string) Entry {
	files := slices.Concat([]string{entry.file}, entry.copies, related)
	slices.Sort(files)
	l := newLister(r, Query{Kind: entry.Kind}, NoSummary)
	l.read(context.Background(), slices.Compact(files))
	l.mergeCopies()

	// A fork may be given another identity among fewer files, so the same bytes count first.
	for _, game := range l.Games {
		if game.digest == entry.digest {
			return game.Entry
		}
	}
	for _, game := range l.Games {
		if game.ID == entry.ID {
			return game.Entry
		}
	}
	return entry
}
