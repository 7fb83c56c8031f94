package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling/league"
	"arcade/ui/internal/kit"
)

// The groups of the bowlers who are on no team's roster.
const (
	substitutesGroup = "Substitutes"
	noTeamGroup      = "No team"
)

// ByTeam returns the bowlers in the order of their teams' places, then the substitutes, and then
// those of no team. Within each group they stay in order of average.
func ByTeam(s league.Standings) []league.Bowler {
	ranks := map[string]int{}
	for i, team := range s.Teams {
		ranks[team.Name] = i
	}
	rank := func(b league.Bowler) int {
		switch {
		case b.Substitute:
			return len(ranks)
		case b.Team == "":
			return len(ranks) + 1
		}
		return ranks[b.Team]
	}
	return slices.SortedStableFunc(slices.Values(s.Bowlers), func(a, b league.Bowler) int {
		return cmp.Compare(rank(a), rank(b))
	})
}

// bowlersTable has a row for each bowler, in the order of [ByTeam].
func bowlersTable(s league.Standings) kit.Table {
	columns := slices.Concat(
		[]kit.Column{kit.NameColumn("Team"), kit.NameColumn("Bowler")},
		kit.NumberColumns("Gms", "Pins", "Avg", "Hcp", "High", "Series"),
		[]kit.Column{{Title: "This week"}})
	var rows [][]string
	var anyEntering, anyAbsent, anyRetired bool
	for _, b := range ByTeam(s) {
		group := cmp.Or(formatName(b.Team), noTeamGroup)
		if b.Substitute {
			group = substitutesGroup
		}
		handicap := fmt.Sprint(b.Next.Handicap)
		switch b.Next.Source {
		case league.EnteringAverage:
			anyEntering = true
			handicap = "*" + handicap
		case league.NoAverage:
			handicap = "-"
		}
		for _, game := range b.Latest {
			anyAbsent = anyAbsent || game.Absent
			anyRetired = anyRetired || game.Retired
		}
		rows = append(rows, []string{
			group,
			formatName(b.Name),
			fmt.Sprint(b.Games),
			fmt.Sprint(b.Pins),
			FormatScore(b.Average),
			handicap,
			FormatScore(b.HighGame),
			FormatScore(b.HighSeries),
			formatGames(b.Latest),
		})
	}
	note := "Hcp is for the next match."
	if anyEntering {
		note += " * By entering average."
	}
	if anyAbsent {
		note += " a Absent."
	}
	if anyRetired {
		note += " r Retired."
	}
	t := kit.NewTable("Bowlers", columns, rows)
	t.Note = note
	return t
}

// formatGames returns scores that line up under each other. It leaves out those after the first
// few, for which no page has room.
func formatGames(games []league.Game) string {
	const maxGames, width = 4, len("a300")
	var line strings.Builder
	for i, game := range games {
		if i == maxGames {
			return line.String() + " …"
		}
		score := fmt.Sprint(game.Score)
		switch {
		case !game.Played:
			score = "-"
		case game.Absent:
			score = "a" + score
		case game.Retired:
			score = "r" + score
		}
		line.WriteString(strings.Repeat(" ", min(i, 1)+width-len(score)) + score)
	}
	return line.String()
}
