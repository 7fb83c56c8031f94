package match

import (
	"slices"
	"time"

	"arcade/battleship"
	"arcade/battleship/ai"
	"arcade/ui/internal/store"
)

// maxGamesSearched bounds the wait for Admiral's first shot in a variant that is seldom played.
const maxGamesSearched = 500

// Habit is one that Admiral has found, in words that follow "you".
type Habit = ai.Habit

// Profile is what Admiral knows of the player in one variant.
type Profile struct {
	Fleets int
	Habits []Habit
	// Frequency is the share of those fleets that had a ship on each cell.
	Frequency Odds
}

// Profile reads the disk.
func (l *Lobby) Profile(variant battleship.Variant) Profile {
	fleets := l.recentFleets(variant, "")
	d := Profile{Fleets: len(fleets), Habits: habitsIn(fleets)}
	for _, fleet := range fleets {
		for c := range fleet.Cells().All() {
			d.Frequency[c] += 1 / float64(len(fleets))
		}
	}
	return d
}

// ForgetHabits has Admiral learn nothing from the games finished so far.
func (l *Lobby) ForgetHabits() {
	now := time.Now()
	preferences.Change(l.settings, func(p *Preferences) { p.HabitsForgottenAt = now })
}

func habitsIn(fleets []battleship.Fleet) []Habit {
	return ai.Computer{Level: Admiral}.WithHistory(fleets).Habits()
}

// recentFleets returns the fleets that the player laid out in the latest finished games against
// the computer, oldest first. One game may be left out.
func (l *Lobby) recentFleets(variant battleship.Variant, leftOut store.ID) []battleship.Fleet {
	var fleets []battleship.Fleet
	forgotten, searched := l.Preferences().HabitsForgottenAt, 0
	for entry, game := range l.store.Recent(Kind) {
		r := game.(*record)
		if r.AgainstComputer() && r.Options.Variant == variant && entry.ID != leftOut && entry.Played.At.After(forgotten) {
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
