package store

// Reservation keeps other programs, and other windows of this one, from something that has no file
// of its own yet. It is a lock of the same kind as an open game has.
type Reservation struct {
	unlock func()
}

// Reserve takes the reservation that has a name, and its only error is [ErrInUse].
func (s *Store) Reserve(name ID) (*Reservation, error) {
	_ = s.Flush() // This frees what a slot that has just been closed was holding, even if a write fails.
	unlock, err := s.files.lockGame(name)
	return &Reservation{unlock: unlock}, err
}

// Release gives the reservation up. It does nothing to one that is nil, or has been released.
func (r *Reservation) Release() {
	if r != nil && r.unlock != nil {
		r.unlock()
		r.unlock = nil
	}
}

// Keep has the slot release a reservation once it has been closed, and its last state tried.
func (sl *Slot) Keep(r *Reservation) {
	sl.store.writeMu.Lock()
	defer sl.store.writeMu.Unlock()
	sl.reservation = r
}
