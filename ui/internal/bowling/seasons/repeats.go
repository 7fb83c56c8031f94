package seasons

import (
	"slices"
	"time"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/lists"
)

// findRepeats returns the matches that do not count, because one of their teams has a match in the same
// week that was saved later. No screen or import makes a repeat, but bringing back a deleted match can,
// and so can two machines that share a folder. A match whose week goes by its date is never one.
func findRepeats(matches []*storedMatch) []*storedMatch {
	type teamWeek struct {
		team string
		week int
	}
	newestFirst := slices.Clone(matches)
	slices.SortStableFunc(newestFirst, func(a, b *storedMatch) int { return b.lastSaved().Compare(a.lastSaved()) })
	counted := map[teamWeek]bool{}
	var repeats []*storedMatch
	for _, m := range newestFirst {
		if m.Week == 0 || !m.TakesWeek() {
			continue
		}
		keys := lists.Map(m.teamsThatBowled(), func(team string) teamWeek { return teamWeek{team, m.Week} })
		if slices.ContainsFunc(keys, func(key teamWeek) bool { return counted[key] }) {
			repeats = append(repeats, m)
			continue
		}
		for _, key := range keys {
			counted[key] = true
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

func (s *Season) isRepeat(matchID string) bool {
	return slices.ContainsFunc(s.repeats, func(m *storedMatch) bool { return m.ID == matchID })
}
