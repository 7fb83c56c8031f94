package standings

import (
	"cmp"
	"fmt"
	"slices"

	"arcade/bowling/league"
	"arcade/ui/internal/kit"
	"arcade/ui/internal/lists"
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
	rows := lists.Map(ByTeam(s), func(b league.Bowler) []string {
		group := kit.If(b.Substitute, substitutesGroup, cmp.Or(formatName(b.Team), noTeamGroup))
		handicap, from := fmt.Sprint(b.Next.Handicap), fmt.Sprint(b.Next.Average)
		switch b.Next.Source {
		case league.EnteringAverage:
			from = "*" + from
		case league.NoAverage:
			handicap, from = "-", "-"
		}
		return []string{
			group,
			formatName(b.Name),
			fmt.Sprint(b.Games),
			fmt.Sprint(b.Pins),
			FormatScore(b.Average),
			FormatScore(b.HighGame),
			FormatScore(b.HighSeries),
			handicap,
			from,
		}
	})
	figures := kit.NumberColumns("Gms", "Pins", "Avg", "High", "Series", "Hcp", "From")
	t := kit.NewTable("Bowlers", append(teamAndBowlerColumns(), figures...), rows)
	t.Note = "Hcp is for the next match, from the average beside it. * Entering average."
	return t
}
