package store

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"strings"

	"arcade/ui/internal/atomicfile"
)

// Open opens a listed game for play, as it is now. Its first save removes the
// copies and older states of it.
func (s *Store) Open(entry Entry) (*Slot, Game, error) {
	return s.claim(entry, func(Entry) error { return nil })
}

// claim lets accept refuse the game for what it has become since it was listed.
func (s *Store) claim(entry Entry, accept func(now Entry) error) (*Slot, Game, error) {
	r := s.reader()
	s.disk.Lock()
	defer s.disk.Unlock()
	if slot, game, err := s.takeBack(entry); slot != nil || err != nil {
		return slot, game, err
	}
	if s.inMemory {
		return nil, nil, ErrGone
	}
	lock, err := s.lockGame(entry.ID)
	if err != nil {
		return nil, nil, err
	}
	named := slices.Concat(r.filesNamedAfter(savesFolder, entry.ID), r.filesNamedAfter(historyFolder, entry.ID))
	now := r.follow(entry, named)
	g, err := r.load(now.file, entry.Kind)
	if errors.Is(err, fs.ErrNotExist) || err == nil && g.digest != now.digest {
		err = ErrGone
	}
	if err == nil {
		err = accept(now)
	}
	if err != nil {
		unlockGame(lock)
		return nil, nil, err
	}
	g.ID = entry.ID // One that has diverged keeps from now on the identity that it was listed under.
	g.SaveRuns = g.lineage()
	slot := s.open(&Slot{id: g.ID, envelope: g.envelope, finished: g.game.Finished(), lock: lock})
	leftovers := slices.DeleteFunc(named, func(file string) bool { return !atomicfile.IsLeftover(file) })
	for _, file := range slices.Concat([]string{now.file}, now.copies, leftovers) {
		slot.adopt(file)
	}
	return slot, g.game, nil
}

// takeBack reopens a game that this store still holds, because it could not be
// saved. It returns no slot and no error for any other.
func (s *Store) takeBack(entry Entry) (*Slot, Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := slices.IndexFunc(s.slots, func(slot *Slot) bool { return slot.id == entry.ID })
	if i < 0 {
		return nil, nil, nil
	}
	slot := s.slots[i]
	switch {
	case !slot.closed:
		return nil, nil, ErrInUse
	case slot.pending == nil:
		slot.unlock() // It was closed a moment ago, and the writer has not come to it.
		s.slots = slices.Delete(s.slots, i, i+1)
		return nil, nil, nil
	case slot.pending.in == "":
		return nil, nil, ErrGone
	}
	codec, _ := s.codecFor(entry.Kind)
	game, err := codec.Decode(Version2, slot.pending.Game)
	if err != nil {
		return nil, nil, err
	}
	slot.closed = false
	return slot, game, nil
}

func (r reader) filesNamedAfter(in folder, ids ...ID) []string {
	files, _ := r.files(in) // A folder that cannot be read is named when it is listed.
	var names []string
	for _, id := range ids {
		names = append(names, id.family().name())
	}
	return slices.DeleteFunc(files, func(file string) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return strings.Contains(file, name) })
	})
}

// follow returns a listed game as it is now. It may have been played on, and moved.
func (r reader) follow(entry Entry, named []string) Entry {
	files := slices.Concat([]string{entry.file}, entry.copies, named)
	slices.Sort(files)
	l := lister[struct{}]{reader: r, query: Query{Kind: entry.Kind}, summarise: func(Entry, Game) struct{} { return struct{}{} }}
	l.read(context.Background(), slices.Compact(files))
	l.mergeCopies()
	// A game that has diverged may have another identity among fewer files, so its bytes count first.
	for _, matches := range []func(Entry) bool{
		func(now Entry) bool { return now.digest == entry.digest },
		func(now Entry) bool { return now.ID == entry.ID },
	} {
		for _, now := range l.Games {
			if matches(now.Entry) {
				return now.Entry
			}
		}
	}
	return entry
}
