package match

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/lane"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// Lineup holds the answers given on the set-up screen, so that the screen can offer them again.
type Lineup struct {
	Players []record.Player `json:"players,omitempty"`
	Rules   bowling.Rules   `json:"rules"`
	Lane    bool            `json:"lane"`
	Oil     lane.Pattern    `json:"oil,omitzero"`
	// FromAverage is set if handicaps came from the stored averages.
	FromAverage *HandicapTerms `json:"handicap_from_average,omitzero"`
	// Fixture is set only on a league night's line-up in file format 2. That is not offered, since a
	// league has rosters.
	Fixture struct {
		League string `json:"league"`
	} `json:"fixture,omitzero"`
}

// HandicapTerms give a handicap that is Percent of what an average falls short of the Basis.
type HandicapTerms struct {
	Basis   int `json:"basis"`
	Percent int `json:"percent"`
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

// samePeople reports whether two line-ups have the same bowlers, in any order. Only the later of two
// such line-ups is remembered.
func (l Lineup) samePeople(other Lineup) bool {
	return slices.Equal(l.sortedNames(), other.sortedNames())
}

// FirstPerson returns the name, and any help, of the line-up's first player who is no computer.
func (l Lineup) FirstPerson() bowling.Player {
	for _, p := range l.Players {
		if p.Computer == bowling.Person {
			return bowling.Player{Name: p.Name, Guided: p.Guided, Bumpers: p.Bumpers}
		}
	}
	return bowling.Player{}
}

// sortedNames returns the players' folded names, sorted.
func (l Lineup) sortedNames() []string {
	names := lists.Map(l.Players, func(p record.Player) string { return bowling.FoldName(p.Name) })
	slices.Sort(names)
	return names
}

// LastLineup returns the latest line-up. A league night has none, so that pressing Enter alone
// never adds a game to a league's season.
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
		if lineup.Fixture.League == "" && !slices.ContainsFunc(kept, lineup.samePeople) {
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
	lineupSection.Change(l.settings, func(stored *Lineup) { *stored = lineup })
}
