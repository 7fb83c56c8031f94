package match

import (
	"time"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// Preferences is what one player's settings keep of Battleship.
type Preferences struct {
	// Setup is the last one chosen.
	Setup
	InstructionsSeen bool `json:"instructions_seen"`
	// Players are the two who share the keyboard. Swapped is set if the second starts next.
	Players [2]string `json:"players,omitzero"`
	Swapped bool      `json:"swapped,omitzero"`
	// HabitsForgottenAt is when Admiral was last told to forget the games so far.
	HabitsForgottenAt time.Time `json:"forgotten,omitzero"`
	// LastDailyStarted is the latest daily sea to be fired at, so that discarding it gives no fresh start.
	LastDailyStarted dates.Date `json:"daily_begun,omitzero"`
}

const preferences store.Section[Preferences] = "battleship"

// Preferences returns the player's.
func (l *Lobby) Preferences() Preferences { return preferences.In(l.settings) }

// RememberSetup makes a set-up the one offered next time.
func (l *Lobby) RememberSetup(setup Setup) {
	if l.Preferences().Setup != setup {
		preferences.Change(l.settings, func(p *Preferences) { p.Setup = setup })
	}
}

// RememberInstructionsSeen keeps them from being shown again.
func (l *Lobby) RememberInstructionsSeen() {
	preferences.Change(l.settings, func(p *Preferences) { p.InstructionsSeen = true })
}
