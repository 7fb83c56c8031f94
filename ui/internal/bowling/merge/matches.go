package merge

import (
	"fmt"
	"slices"

	"arcade/bowling/league"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
)

// matchKey finds a team's match by its week or, with week 0, by its date.
type matchKey struct {
	team   leagueName
	second bool
	week   int
	date   dates.Date
}

// keysOf returns the key of a team's match by its date, and then by its week if it has one. Only a
// league's teams have matches.
func keysOf(info record.LeagueInfo, team string, date dates.Date) []matchKey {
	if team == "" || info.League == "" {
		return nil
	}
	keys := []matchKey{{team: nameIn(info.League, team), second: info.Second, date: date}}
	if info.Week > 0 {
		keys = append(keys, matchKey{team: keys[0].team, second: info.Second, week: info.Week})
	}
	return keys
}

// teamsKey is the same for two teams in either order.
func teamsKey(f league.Fixture) string {
	a, b := fold(f.Teams[0]), fold(f.Teams[1])
	return min(a, b) + "\x00" + max(a, b)
}

// groupOf is the same for the sheets of one match, and for no two other sheets.
func (m *merger) groupOf(s *importer.Sheet) any {
	if !s.IsMatch() {
		return s
	}
	keys := keysOf(s.LeagueInfo, teamsKey(s.Fixture), s.Played.Date(m.zone))
	return keys[len(keys)-1]
}

// matchesCoveredBy returns the stored games of each team that a match names, in its week. Dates stand
// in for weeks unless both have one.
func (m *merger) matchesCoveredBy(sheets []*importer.Sheet) (covered []*storedGame) {
	s := sheets[0]
	for _, g := range gamesOf(sheets) { // A team may have bowled on a date of its own.
		for _, team := range s.Teams {
			for _, key := range keysOf(s.LeagueInfo, team, g.Played.Date(m.zone)) {
				for _, game := range m.byMatch[key] {
					if !slices.Contains(covered, game) && (game.Week == s.Week || game.Week == 0 || s.Week == 0) {
						covered = append(covered, game)
					}
				}
			}
		}
	}
	return covered
}

func gamesOf(sheets []*importer.Sheet) []*importer.Game {
	return slices.Concat(lists.Map(sheets, func(s *importer.Sheet) []*importer.Game { return s.Games })...)
}

// checkOneMatchAWeek refuses a file that would give a team two matches in one week.
func (m *merger) checkOneMatchAWeek(sheets []*importer.Sheet) {
	seen := map[matchKey]*importer.Sheet{}
	for _, s := range sheets {
		if s.Week == 0 || !s.TakesWeek() {
			continue
		}
		for _, g := range s.Games {
			key := matchKey{team: nameIn(s.League, s.TeamName(g.Team)), week: s.Week}
			other := seen[key]
			if other != nil && other.Series != s.Series && key.team.name != "" && (m.written[s] || m.written[other]) {
				m.refuse(fmt.Errorf(
					"%s: %w, and %s has %s in week %d: correct the week, or put yes in a column second_match",
					g.Position, seasons.ErrOneMatchAWeek,
					other.Games[0].Position, seasons.DescribeTeams(other.Fixture), s.Week))
			}
			seen[key] = s
		}
	}
}
