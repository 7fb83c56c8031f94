package store

import (
	"slices"
	"time"
)

// mostRemembered is how many games a store without a folder keeps.
const mostRemembered = 50

// InMemory returns a store that touches no disk, and keeps its latest games until it is closed.
func InMemory(zone *time.Location, codecs ...Codec) *Store {
	s := New("", zone, codecs...)
	s.inMemory = true
	return s
}

// forget is a flush in memory: games stay pending, which is how they are read back.
func (s *Store) forget() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dirty, s.edits = false, nil
	excess := len(s.slots) - mostRemembered
	s.slots = slices.DeleteFunc(s.slots, func(slot *Slot) bool {
		excess--
		return slot.closed && (excess >= 0 || slot.pending == nil || slot.pending.in == "")
	})
}
