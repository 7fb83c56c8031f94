package store

// Member is one seat of a game that is played from several keyboards. The first of a
// game's company is its host.
type Member struct {
	// Places has a bit for each that the seat plays, and none for watchers.
	Places uint32 `json:"places"`
	Name   string `json:"name,omitzero"`
	// Code is the invitation to the seat, and Key names a player on a server who has taken it.
	Code string `json:"code,omitzero"`
	Key  string `json:"key,omitzero"`
	// Open lets anyone on a server take the seat.
	Open bool `json:"open,omitzero"`
	// Address is where the host listened, so that the invitations work again.
	Address string `json:"address,omitzero"`
}

// Party returns the members that the game was last saved with. They must not be changed.
func (sl *Slot) Party() []Member {
	sl.store.mu.Lock()
	defer sl.store.mu.Unlock()
	return sl.envelope.Party
}

// SaveShared is Save for a game with a company, which has a file even while it is blank.
// It calls written, on another goroutine, after each try at writing this state.
func (sl *Slot) SaveShared(game Game, company []Member, written func(error)) {
	sl.store.queue(func() {
		sl.envelope.Party = company
		sl.takeSnapshot(game)
		sl.pending.written = written
	})
}

// Discard has the game's file removed.
func (sl *Slot) Discard() { sl.store.queue(func() { sl.pending = &snapshot{} }) }
