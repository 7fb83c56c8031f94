package match

import (
	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/store"
)

// Lineup is the answers to the set-up.
type Lineup struct {
	Players []Player      `json:"players,omitempty"`
	Rules   bowling.Rules `json:"rules"`
	Lane    bool          `json:"lane"`
	Oil     lane.Pattern  `json:"oil,omitzero"`
	// Averaging is set if handicaps came from the stored averages.
	Averaging *Averaging `json:"handicap_from_average,omitzero"`
}

// Averaging turns an average into a handicap.
type Averaging struct {
	Basis   bowling.Score `json:"basis"`
	Percent int           `json:"percent"`
}

type lanePreferences struct {
	Lines map[string]Habits `json:"lines,omitempty"`
}

const (
	lineupSection store.Section[Lineup]          = "bowling"
	laneSection   store.Section[lanePreferences] = "lane"
)

// Lineup returns the last one remembered.
func (l *Lobby) Lineup() Lineup { return lineupSection.In(l.settings) }

// RememberLineup makes a line-up the one offered next time.
func (l *Lobby) RememberLineup(lineup Lineup) {
	lineupSection.Change(l.settings, func(stored *Lineup) { *stored = lineup })
}

// Habits returns how everyone throws, by folded name.
func (l *Lobby) Habits() map[string]Habits { return laneSection.In(l.settings).Lines }

// RememberHabits keeps how a bowler threw.
func (l *Lobby) RememberHabits(name string, habits Habits) {
	name = bowling.FoldName(name)
	if remembered, known := l.Habits()[name]; known && remembered == habits {
		return
	}
	laneSection.Change(l.settings, func(stored *lanePreferences) {
		if stored.Lines == nil {
			stored.Lines = map[string]Habits{}
		}
		stored.Lines[name] = habits
	})
}
