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
	// Averaging is set if handicaps came from the stored averages.
	Averaging *Averaging `json:"handicap_from_average,omitzero"`
}

// Averaging turns an average into a handicap.
type Averaging struct {
	Basis   bowling.Score `json:"basis"`
	Percent int           `json:"percent"`
}

// Lines is a bowler's last line at a full rack, and at a spare.
type Lines struct {
	Rack  Line `json:"rack"`
	Spare Line `json:"spare"`
}

// Line is the stored form of a [lane.Line], and converts to it.
type Line struct {
	Stand lane.Board `json:"stand"`
	Aim   lane.Board `json:"aim"`
	Hook  lane.Hook  `json:"hook"`
}

type lanePreferences struct {
	Lines map[string]Lines `json:"lines,omitempty"`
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

// Lines returns how everyone last threw, by folded name.
func (l *Lobby) Lines() map[string]Lines { return laneSection.In(l.settings).Lines }

// RememberLines keeps how a bowler threw.
func (l *Lobby) RememberLines(name string, lines Lines) {
	name = bowling.FoldName(name)
	if remembered, known := l.Lines()[name]; known && remembered == lines {
		return
	}
	laneSection.Change(l.settings, func(stored *lanePreferences) {
		if stored.Lines == nil {
			stored.Lines = map[string]Lines{}
		}
		stored.Lines[name] = lines
	})
}
