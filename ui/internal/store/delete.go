package store

import (
	"errors"
	"slices"
)

// Delete removes listed games as one change, which what names as [Change.Undoable] does. Unlike
// [Store.Apply] it works on a full disk, and on a game that could not be saved. kept is false if the disk had
// no room for the journal, so that the deletion can be undone only in this run.
func (s *Store) Delete(what string, entries ...Entry) (kept bool, _ error) {
	var slots []*Slot
	for _, entry := range entries {
		slot, _, err := s.Open(entry)
		if err != nil {
			return false, err
		}
		defer slot.Close()
		if slot.opened != entry.digest {
			return false, ErrChanged
		}
		slots = append(slots, slot)
	}

	r := s.reader()
	c := Change{Remove: entries, Undoable: what, isDeletion: true}
	edits := s.editsOf(c)
	journal := r.journalOf(c, edits, s.files)
	err := s.commit(nil, slices.Concat(draftsOf(edits), journal[0]), journal[1])
	if errors.Is(err, ErrBeingRead) {
		return false, err
	}
	kept = err == nil || errors.Is(err, ErrNotInPlace)
	if !kept {
		journal = r.journalOf(c, edits, &s.unwritten)
		if err := s.unwritten.writeBatch(journal[:], func() error { return nil }); err != nil {
			return false, err
		}
	}

	s.writeMu.Lock()
	defer s.writeMu.Unlock()
	defer s.generation.Add(1)
	for _, slot := range slots {
		if err := slot.removeAllBut(""); err != nil {
			return false, err
		}
		slot.Discard() // This drops a state that is waiting for room on the disk.
	}
	return kept, nil
}
