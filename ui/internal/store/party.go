package store

import "time"

// Party is what a game's file keeps about the people who play it from several keyboards. The store
// only keeps it: package friends gives it meaning.
type Party struct {
	// Members has whoever made the table first.
	Members []Member `json:"company,omitempty"`
	// Chat has the latest lines, oldest first.
	Chat []ChatLine `json:"chat,omitempty"`
}

// Member is one seat of a [Party], or the one entry that all of its watchers share.
type Member struct {
	// Places has a bit for each place in the game that the seat plays, and none for watchers.
	Places uint32 `json:"places"`
	Name   string `json:"name,omitzero"`
	// Key names the player on a server who holds the seat.
	Key string `json:"key,omitzero"`
	// Code is the invitation to the seat.
	Code string `json:"code,omitzero"`
	// OwnCode is set if Code was made for whoever took the seat, so that nobody else has seen it.
	OwnCode bool `json:"own_code,omitzero"`
	// PasswordHash, if set, is of the password that must come with Code. WrongPasswords counts those that
	// have been tried since the seat's owner last came.
	PasswordHash   string `json:"password_hash,omitzero"`
	WrongPasswords int    `json:"wrong_passwords,omitzero"`
	// Open lets anyone on a server take the seat.
	Open bool `json:"open,omitzero"`
	// Address is where a host listened, so that the invitations work again.
	Address string `json:"address,omitzero"`

	// LastSeen is when the player last came to the table or left it, or a password was tried.
	LastSeen time.Time `json:"last_seen,omitzero"`
	// ChatRead is the number of the latest line that was said while the player was there.
	ChatRead int `json:"chat_read,omitzero"`
	// UnseenEnding is set until the player has seen how the game ended, and any offer of a rematch.
	UnseenEnding bool `json:"unseen_ending,omitzero"`
	WantsRematch bool `json:"wants_rematch,omitzero"`
	// Resigned is set once the player has given the game up, or it has been claimed from them.
	Resigned bool `json:"resigned,omitzero"`
	// Deleted is set once the player has taken the game out of their own Records.
	Deleted bool `json:"deleted,omitzero"`
}

// ChatLine is one line of a party's chat. Its text is a user's.
type ChatLine struct {
	// Number counts the lines of the chat, from 1.
	Number int `json:"number"`
	// From is "" for a line in which the program says what has happened.
	From string `json:"from,omitzero"`
	Text string `json:"text"`
}

// Party returns the party that the game was last saved with. Its slices must not be changed.
func (sl *Slot) Party() Party {
	sl.store.mu.Lock()
	defer sl.store.mu.Unlock()
	return sl.envelope.Party
}

// SaveParty queues the game, as it was last saved, with another party. The time played stays as it
// is. A game with a party has a file even while it is empty. The party's slices must not be changed.
func (sl *Slot) SaveParty(party Party) (number SaveNumber) {
	sl.store.queue(func() {
		sl.envelope.Party = party
		number = sl.queueSnapshot(nil)
	})
	return number
}
