package importer

import (
	"cmp"
	"maps"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/lists"
)

// A league's file may have rows with no score: a regular who was absent, one who was replaced, a
// reserve, or a week still to come. Which they are follows from how many bowled beside them.

// maxLineup is the most that a team can have in a game, with as many on the other side.
const maxLineup = bowling.MaxPlayers / 2

// holdsPlace reports whether a game is in its team's line-up for certain.
func (g *Game) holdsPlace() bool { return g.hasScore() || g.vacant }

// lineupSizes returns how many bowl for a team in each of a file's leagues, by folded name.
func lineupSizes(nights [][]*Game) map[string]int {
	teamNights := map[string][][]*Game{}
	for _, night := range nights {
		for _, team := range lists.GroupBy(night, (*Game).teamKey) {
			if team[0].isTeamLine() && anyScore(team) {
				name := bowling.FoldName(team[0].League)
				teamNights[name] = append(teamNights[name], team)
			}
		}
	}
	sizes := map[string]int{}
	for name, teams := range teamNights {
		sizes[name] = lineupSize(teams)
	}
	return sizes
}

// lineupSize returns the usual number of lines that a team has in a game, or the most that any has
// bowled with. Empty rows count only in a file of one match, since in a longer one they could be
// reserves, and some team will show the true number.
func lineupSize(teamNights [][]*Game) int {
	mostHeld := 0
	timesSeen := map[int]int{}
	for _, team := range teamNights {
		for _, game := range lists.GroupBy(team, (*Game).label) {
			if !anyScore(game) {
				continue
			}
			mostHeld = max(mostHeld, lists.Count(game, (*Game).holdsPlace))
			lines := lists.Count(game, func(g *Game) bool { return g.holdsPlace() || g.Blind })
			if len(teamNights) <= 2 {
				lines = rosterSize(team)
			}
			timesSeen[lines]++
		}
	}
	usual := slices.MaxFunc(slices.Sorted(maps.Keys(timesSeen)), func(a, b int) int {
		return cmp.Compare(timesSeen[a], timesSeen[b])
	})
	return min(max(mostHeld, usual), maxLineup)
}

// rosterSize counts the lines of a team's night that are there from the start, and are no substitute's.
func rosterSize(team []*Game) int {
	size := 0
	for _, line := range lists.GroupBy(team, (*Game).lineKey) {
		first := line[0]
		joinsLater := first.sheetLabel != team[0].sheetLabel || (!first.hasScore() && !first.Blind && anyScore(line))
		if !joinsLater && !first.Substitute && first.Player != "" {
			size++
		}
	}
	return size
}

func anyScore(games []*Game) bool { return slices.ContainsFunc(games, (*Game).hasScore) }

// settleLineups returns the games of a group that go on its sheets. Those with no score become
// absences while their team is short of size, and the rest are left out. It also returns the
// teams that forfeited: those that say so, and those that have nobody against a team that bowled.
func settleLineups(group []*Game, size int, notes *noteList) (kept []*Game, forfeits []string) {
	bowledLabels := func(games []*Game) []string {
		return lists.Map(lists.Filter(games, (*Game).hasScore), (*Game).label)
	}
	for _, team := range lists.GroupBy(group, (*Game).teamKey) {
		bowled := bowledLabels(team)
		saysForfeit := slices.ContainsFunc(team, func(g *Game) bool { return g.forfeit })
		saysAbsent := slices.ContainsFunc(team, func(g *Game) bool { return g.Blind && !g.vacant })
		switch {
		case saysForfeit:
			forfeits = append(forfeits, team[0].TeamName)
		case !anyScore(team) && saysAbsent:
			bowled = bowledLabels(group)
		case !anyScore(team) && anyScore(group):
			notes.addRow("Took a team that has no scores, against one that has, for a forfeit")
			forfeits = append(forfeits, team[0].TeamName)
		}
		for _, game := range lists.GroupBy(team, (*Game).label) {
			if slices.Contains(bowled, game[0].sheetLabel) {
				kept = append(kept, fillLineup(game, team, size, notes)...)
			}
		}
	}
	isKept := func(g *Game) bool { return slices.Contains(kept, g) }
	for _, line := range lists.GroupBy(group, (*Game).lineKey) {
		if !slices.ContainsFunc(line, isKept) {
			notes.addRow("Passed over a row with no games")
		}
	}
	return lists.Filter(group, isKept), forfeits
}

// fillLineup returns those of a team's rows for one game that are in its line-up.
func fillLineup(game, team []*Game, size int, notes *noteList) []*Game {
	// A row that is marked absent is the likeliest to be, and then one that is empty all night.
	unlikelihood := func(g *Game) int {
		bowledAnother := slices.ContainsFunc(team, func(other *Game) bool {
			return other.hasScore() && other.lineKey() == g.lineKey()
		})
		switch {
		case g.holdsPlace():
			return 0
		case g.Blind:
			return 1
		case !bowledAnother:
			return 2
		}
		return 3
	}
	ranked := lists.Filter(game, func(g *Game) bool { return g.holdsPlace() || (g.Player != "" && !g.Substitute) })
	slices.SortStableFunc(ranked, func(a, b *Game) int { return unlikelihood(a) - unlikelihood(b) })
	lineup := ranked[:min(max(size, lists.Count(game, (*Game).holdsPlace)), len(ranked))]
	for _, g := range lineup {
		if !g.hasScore() && !g.Blind {
			notes.addRow("Took an empty score, in a team that was a bowler short, for an absence")
			g.Blind = true
		}
	}
	return lineup
}
