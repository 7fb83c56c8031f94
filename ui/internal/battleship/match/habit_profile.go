package match

import (
	"slices"

	"arcade/battleship"
	"arcade/battleship/ai"
)

// maxGamesSearched limits how many stored games are read for Admiral to learn from. It bounds the
// wait for Admiral's first shot in a variant that is seldom played.
const maxGamesSearched = 500

// Habit is a pattern that Admiral has found in how the player places ships. It is a phrase that follows "you".
type Habit = ai.Habit

// Profile is what Admiral knows of how the player places ships in one variant.
type Profile struct {
	// Fleets is how many of the player's fleets Admiral has learnt from.
	Fleets int
	Habits []Habit
	// Frequency is the share of those fleets that had a ship on each cell.
	Frequency Odds
}

// Profile returns what Admiral has learnt from the player's recent games of a variant. It reads the disk.
func (l *Lobby) Profile(variant battleship.Variant) Profile {
	fleets := l.recentFleets(variant)
	profile := Profile{Fleets: len(fleets), Habits: ai.Computer{Level: Admiral}.WithHistory(fleets).Habits()}
	for _, fleet := range fleets {
		for c := range fleet.Cells().All() {
			profile.Frequency[c] += 1 / float64(len(fleets))
		}
	}
	return profile
}

// ForgetHabits stops Admiral from learning from the games finished so far.
func (l *Lobby) ForgetHabits() {
	now := l.store.Now()
	preferences.Change(l.settings, func(p *Preferences) { p.HabitsForgottenAt = now })
}

// recentFleets returns the fleets that the computer learns from, oldest first: those that the player placed
// in the latest finished games of a variant against the computer.
func (l *Lobby) recentFleets(variant battleship.Variant) []battleship.Fleet {
	var fleets []battleship.Fleet
	forgottenAt := l.Preferences().HabitsForgottenAt
	searched := 0
	for entry, game := range l.store.Recent(Kind) {
		r := game.(*record)
		sameKind := r.AgainstComputer() && r.Options.Variant == variant
		if sameKind && entry.Played.At.After(forgottenAt) {
			fleets = append(fleets, r.Fleets[computerSide.Other()])
		}
		searched++
		if len(fleets) == ai.HistoryLength || searched == maxGamesSearched {
			break
		}
	}
	slices.Reverse(fleets)
	return fleets
}
