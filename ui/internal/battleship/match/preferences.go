package match

import (
	"time"

	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

// Preferences is the Battleship section of one player's settings.
type Preferences struct {
	// Setup is the set-up that the player chose last, whose options are offered again.
	Setup
	InstructionsSeen bool `json:"instructions_seen"`
	// Players are the names of the two people who share the keyboard.
	Players [2]string `json:"players,omitzero"`
	// Swapped is set if the second of Players starts the next game.
	Swapped bool `json:"swapped,omitzero"`
	// HabitsForgottenAt is when Admiral was last told to forget the games so far.
	HabitsForgottenAt time.Time `json:"forgotten,omitzero"`
	// LastDailyStarted is the date of the latest daily sea in which the player fired or resigned.
	// It is kept outside the game's file, so that discarding the game gives no fresh start.
	LastDailyStarted dates.Date `json:"daily_begun,omitzero"`
	// LastDailyRetried is the same for the latest second try.
	LastDailyRetried dates.Date `json:"daily_retried,omitzero"`
}

const preferences store.Section[Preferences] = "battleship"

// Preferences returns the player's current preferences.
func (l *Lobby) Preferences() Preferences { return preferences.In(l.settings) }

// RememberSetup makes a set-up the one offered next time.
func (l *Lobby) RememberSetup(setup Setup) {
	if l.Preferences().Setup != setup {
		preferences.Change(l.settings, func(p *Preferences) { p.Setup = setup })
	}
}

// RememberInstructionsSeen keeps the instructions from being shown again.
func (l *Lobby) RememberInstructionsSeen() {
	preferences.Change(l.settings, func(p *Preferences) { p.InstructionsSeen = true })
}
