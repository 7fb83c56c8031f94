package store

import (
	"context"
	"slices"

	"arcade/ui/internal/atomicfile"
)

// Open opens a listed game for play, as it is now, which may be later than the listing. The
// slot's first save removes the copies and older states of the game.
// It holds no lock of the store while it reads, so that it keeps no other game from being saved.
func (s *Store) Open(entry Entry) (*Slot, Game, error) {
	_ = s.Flush() // This frees a game that was closed a moment ago. One that cannot be written is reopened.
	slot, unsaved, err := s.reserveSlot(entry)
	if err != nil || unsaved != nil {
		return slot, unsaved, err
	}
	game, err := slot.load(entry)
	if err != nil {
		s.writeMu.Lock()
		defer s.writeMu.Unlock()
		s.mu.Lock()
		defer s.mu.Unlock()
		slot.releaseLock()
		delete(s.slots, slot.id)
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

	slot := s.slots[entry.ID]
	switch {
	case slot == nil:
		return s.addSlot(entry.ID), nil, nil
	case !slot.closed:
		return nil, nil, ErrInUse
	case slot.pending == nil: // The slot was closed a moment ago, and has not been flushed since.
		slot.releaseLock()
		return s.addSlot(entry.ID), nil, nil
	case slot.pending.file == "":
		return nil, nil, ErrGone
	}
	unsaved, err := s.codecs[entry.Kind].Decode(CurrentVersion, slot.pending.Game)
	if err != nil {
		return nil, nil, err
	}
	data, _ := encodeDocument(slot.pending.envelope) // The game is reported as not saved already.
	slot.opened = digestOf(data)
	slot.closed = false
	slot.onWrite = nil
	return slot, unsaved, nil
}

// load locks a game, and fills a reserved slot from its file.
func (sl *Slot) load(entry Entry) (Game, error) {
	s := sl.store
	unlock, err := s.files.lockGame(entry.ID)
	if err != nil {
		return nil, err
	}
	s.writeMu.Lock()
	sl.unlock = unlock
	s.writeMu.Unlock()

	g, err := s.current(entry)
	if err != nil {
		return nil, err
	}
	g.ID = entry.ID // A fork keeps, from now on, the identity that it was listed under.
	g.SaveRuns = g.saveRuns()

	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	sl.adopt(g.file)
	for _, file := range g.copies {
		sl.adopt(file)
	}
	sl.opened = g.digest
	s.mu.Lock()
	defer s.mu.Unlock()
	sl.envelope = g.envelope
	sl.everFinished = g.everFinished()
	sl.in = folderFor(g.game)
	return g.game, nil
}

// current returns a listed game as it is now. It may have been played on, and so be in another file.
// Its copies include whatever a killed program has left of a write.
func (s *Store) current(entry Entry) (g *stored, err error) {
	s.untilSettled(func(r reader) {
		l := &lister[struct{}]{reader: r, query: Query{Kind: entry.Kind}, summarise: NoSummary}
		var related []string
		if entry.Scope() == nil {
			related = namedAfter(l.allFiles(), entry.ID)
		} else {
			related = r.filesOf(entry.ID)
		}
		l.read(context.Background(), union(related, append([]string{entry.file}, entry.copies...)))
		l.mergeCopies()

		// A fork may be given another identity among fewer files, so the same bytes count first.
		i := slices.IndexFunc(l.Games, func(game Listed[struct{}]) bool { return game.digest == entry.digest })
		if i < 0 {
			i = slices.IndexFunc(l.Games, func(game Listed[struct{}]) bool { return game.ID == entry.ID })
		}
		if i < 0 {
			if _, err = r.load(entry.file); err == nil || isMissing(err) {
				err = ErrGone
			}
			return
		}
		state := l.Games[i].stateFiles
		for _, file := range related {
			if atomicfile.IsLeftover(file) {
				state.copies = append(state.copies, file)
			}
		}
		g, err = r.reload(state)
	})
	return g, err
}
