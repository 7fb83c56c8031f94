package match

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/bowling/league"
	"arcade/ui/internal/store"
)

// Lineup holds the answers given on the set-up screen, so that the screen can offer them again.
type Lineup struct {
	Players []Player      `json:"players,omitempty"`
	Rules   bowling.Rules `json:"rules"`
	Lane    bool          `json:"lane"`
	Oil     lane.Pattern  `json:"oil,omitzero"`
	// AverageTerms is set if handicaps came from the stored averages. It holds the basis and percentage used.
	AverageTerms *league.Terms `json:"handicap_from_average,omitzero"`
	LeagueInfo   LeagueInfo    `json:"fixture,omitzero"`
}

// maxLineups is how many recent line-ups are remembered.
const maxLineups = 12

// The sections of the settings file that hold line-ups.
const (
	// lineupSection holds the line-up that [Lobby.LastLineup] returns.
	lineupSection store.Section[Lineup] = "bowling"
	// lineupsSection holds the recent line-ups, the latest first.
	lineupsSection store.Section[[]Lineup] = "lineups"
)

// samePeople reports whether two line-ups have the same bowlers, in any order, and the same league.
// Only the later of two such line-ups is remembered.
func (l Lineup) samePeople(other Lineup) bool {
	return slices.Equal(l.sortedNames(), other.sortedNames()) && sameName(l.LeagueInfo.League, other.LeagueInfo.League)
}

// sortedNames returns the players' folded names, sorted.
func (l Lineup) sortedNames() []string {
	names := mapSlice(l.Players, func(p Player) string { return bowling.FoldName(p.Name) })
	slices.Sort(names)
	return names
}

// LastLineup returns the latest line-up outside any league. The set-up screen starts from this
// line-up, so that pressing Enter alone never adds a game to a league's season.
func (l *Lobby) LastLineup() Lineup { return lineupSection.In(l.settings) }

// Lineups returns the line-ups to offer: first, then the remembered line-ups from the latest back,
// and then an empty line-up.
func (l *Lobby) Lineups(first Lineup) []Lineup {
	recent := lineupsSection.In(l.settings)
	return distinctLineups(slices.Concat([]Lineup{first}, recent, []Lineup{l.LastLineup(), {}}))
}

// distinctLineups drops each line-up that has the same people as one before it.
func distinctLineups(lineups []Lineup) (kept []Lineup) {
	for _, lineup := range lineups {
		if !slices.ContainsFunc(kept, lineup.samePeople) {
			kept = append(kept, lineup)
		}
	}
	return kept
}

// RememberLineup stores a line-up as the latest.
func (l *Lobby) RememberLineup(lineup Lineup) {
	last := l.LastLineup()
	lineupsSection.Change(l.settings, func(stored *[]Lineup) {
		lineups := slices.Concat([]Lineup{lineup}, *stored, []Lineup{last})
		lineups = distinctLineups(lineups)
		lineups = slices.DeleteFunc(lineups, func(l Lineup) bool { return l.Players == nil })
		*stored = lineups[:min(len(lineups), maxLineups)]
	})
	if lineup.LeagueInfo.League == "" {
		lineupSection.Change(l.settings, func(stored *Lineup) { *stored = lineup })
	}
}
