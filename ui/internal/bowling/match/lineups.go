package match

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/bowling/league"
	"arcade/ui/internal/store"
)

// Lineup is the answers to the set-up.
type Lineup struct {
	Players []Player      `json:"players,omitempty"`
	Rules   bowling.Rules `json:"rules"`
	Lane    bool          `json:"lane"`
	Oil     lane.Pattern  `json:"oil,omitzero"`
	// AverageTerms is set if handicaps came from the stored averages, by its basis and percentage.
	AverageTerms *league.Terms `json:"handicap_from_average,omitzero"`
	LeagueInfo   LeagueInfo    `json:"fixture,omitzero"`
}

// maxLineups is how many earlier ones are offered.
const maxLineups = 12

// samePeople reports whether one line-up takes the other's place among the earlier ones.
func (l Lineup) samePeople(other Lineup) bool {
	names := func(l Lineup) []string {
		return slices.Sorted(slices.Values(mapSlice(l.Players, func(p Player) string { return bowling.FoldName(p.Name) })))
	}
	return slices.Equal(names(l), names(other)) && sameName(l.LeagueInfo.League, other.LeagueInfo.League)
}

type lanePreferences struct {
	Lines map[string]ThrowSettings `json:"lines,omitempty"`
}

const (
	lineupSection  store.Section[Lineup]          = "bowling"
	lineupsSection store.Section[[]Lineup]        = "lineups"
	laneSection    store.Section[lanePreferences] = "lane"
)

// LastLineup returns the last one that was not a league's, so that Enter alone adds to no season.
func (l *Lobby) LastLineup() Lineup { return lineupSection.In(l.settings) }

// Lineups returns a line-up, the others that are remembered, the latest first, and an empty one.
func (l *Lobby) Lineups(first Lineup) []Lineup {
	return distinctLineups(slices.Concat([]Lineup{first}, lineupsSection.In(l.settings), []Lineup{l.LastLineup(), {}}))
}

func distinctLineups(lineups []Lineup) (kept []Lineup) {
	for _, lineup := range lineups {
		if !slices.ContainsFunc(kept, lineup.samePeople) {
			kept = append(kept, lineup)
		}
	}
	return kept
}

// RememberLineup makes a line-up the latest.
func (l *Lobby) RememberLineup(lineup Lineup) {
	last := l.LastLineup()
	lineupsSection.Change(l.settings, func(stored *[]Lineup) {
		lineups := slices.DeleteFunc(distinctLineups(slices.Concat([]Lineup{lineup}, *stored, []Lineup{last})), func(l Lineup) bool { return l.Players == nil })
		*stored = lineups[:min(len(lineups), maxLineups)]
	})
	if lineup.LeagueInfo.League == "" {
		lineupSection.Change(l.settings, func(stored *Lineup) { *stored = lineup })
	}
}

func (l *Lobby) renameInSettings(old, name string) {
	rename := func(lineup *Lineup) {
		for i, p := range lineup.Players {
			if isPersonNamed(bowling.Player(p), old) {
				lineup.Players[i].Name = name
			}
		}
	}
	lineupSection.Change(l.settings, rename)
	lineupsSection.Change(l.settings, func(stored *[]Lineup) {
		for i := range *stored {
			rename(&(*stored)[i])
		}
	})
	habits := l.ThrowSettings()
	if _, own := habits[bowling.FoldName(name)]; !own && habits[bowling.FoldName(old)] != (ThrowSettings{}) {
		l.RememberThrowSettings(name, habits[bowling.FoldName(old)])
	}
}

// ThrowSettings returns how everyone throws, by folded name.
func (l *Lobby) ThrowSettings() map[string]ThrowSettings { return laneSection.In(l.settings).Lines }

// RememberThrowSettings keeps how a bowler threw.
func (l *Lobby) RememberThrowSettings(name string, habits ThrowSettings) {
	name = bowling.FoldName(name)
	if remembered, known := l.ThrowSettings()[name]; known && remembered == habits {
		return
	}
	laneSection.Change(l.settings, func(stored *lanePreferences) {
		if stored.Lines == nil {
			stored.Lines = map[string]ThrowSettings{}
		}
		stored.Lines[name] = habits
	})
}
