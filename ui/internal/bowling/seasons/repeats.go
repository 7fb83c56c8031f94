package seasons

import (
	"fmt"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/lists"
)

// Repeat is a match that does not count, because one of its teams has another in the same week. No screen
// or import makes one, but bringing back a deleted match can, and so can two machines that share a folder.
type Repeat struct {
	league.Match
	// Counted is the other match, which was saved later.
	Counted league.Match
}

// String returns a sentence that is safe to draw.
func (r Repeat) String() string {
	return fmt.Sprintf("Week %d's %s of %s does not count, since a team has a newer match that week. "+
		"Delete one of them in Records.", r.Week, DescribeTeams(r.Fixture), r.Date)
}

// findRepeats returns the repeats among some matches. One whose week goes by its date is never a repeat.
func findRepeats(matches []*storedMatch) []Repeat {
	type teamWeek struct {
		team string
		week int
	}
	newestFirst := slices.Clone(matches)
	slices.SortStableFunc(newestFirst, func(a, b *storedMatch) int { return b.lastSaved().Compare(a.lastSaved()) })
	counted := map[teamWeek]*storedMatch{}
	var repeats []Repeat
	for _, m := range newestFirst {
		if m.Week == 0 || !m.TakesWeek() {
			continue
		}
		keys := lists.Map(m.teamsThatBowled(), func(team string) teamWeek { return teamWeek{team, m.Week} })
		if i := slices.IndexFunc(keys, func(key teamWeek) bool { return counted[key] != nil }); i >= 0 {
			repeats = append(repeats, Repeat{Match: m.Match, Counted: counted[keys[i]].Match})
			continue
		}
		for _, key := range keys {
			counted[key] = m
		}
	}
	return repeats
}

func (m *storedMatch) lastSaved() time.Time {
	var last time.Time
	for _, game := range m.games {
		if game.Saved.After(last) {
			last = game.Saved
		}
	}
	return last
}

// teamsThatBowled returns the folded names of the teams that have lines in the match's last game. An
// import may keep each team of a match on a sheet of its own.
func (m *storedMatch) teamsThatBowled() []string {
	if len(m.Games) == 0 {
		return nil
	}
	var teams []string
	for i, side := range league.Sides() {
		isOnSide := func(p bowling.Player) bool { return p.Team == side }
		if m.Teams[i] != "" && slices.ContainsFunc(m.Games[len(m.Games)-1].Players, isOnSide) {
			teams = append(teams, bowling.FoldName(m.Teams[i]))
		}
	}
	return teams
}
