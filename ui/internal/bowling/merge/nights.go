package merge

import (
	"slices"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
)

// mergeNights merges the games that are in no match and have no game_id, a bowler's night at a time.
func (m *merger) mergeNights(sheets []*importer.Sheet) {
	for _, own := range lists.GroupBy(gamesOf(sheets), m.leagueNightOf) {
		key := m.leagueNightOf(own[0])
		lines := lists.Filter(m.linesOf(m.byNight[key.night]...), func(l *line) bool { return m.keyOf(l) == key })
		// The games that are unchanged go first, since two sessions of one date have the same numbers.
		for _, isSame := range []func(*importer.Game, *line) bool{isUnchanged, hasSameNumber} {
			for _, g := range own {
				if m.found[g] == nil {
					m.found[g] = claim(lines, func(l *line) bool { return l.row.Rules == g.Rules && isSame(g, l) })
				}
			}
		}
	}

	for _, s := range sheets {
		for _, g := range s.Games {
			stored := m.found[g]
			if stored == nil {
				continue
			}
			var d differences
			m.countCompared(g, stored.of.wasImported() && d.compareLine(g, stored))
			if m.report(g.Position.String(), d) {
				stored.Bowler = m.bowlerOf(g)
				stored.of.fate = max(stored.of.fate, edited)
			}
		}
		m.addSheet(s, lists.Filter(s.Games, func(g *importer.Game) bool { return m.found[g] == nil }))
	}
}

// leagueNight is one bowler's date in one league, or in none.
type leagueNight struct {
	night
	league string
}

func (m *merger) leagueNightOf(g *importer.Game) leagueNight {
	return leagueNight{night{fold(g.Player), g.Played.Date(m.zone)}, bowling.FoldName(g.League)}
}

func (m *merger) keyOf(l *line) leagueNight {
	return leagueNight{night{fold(l.Name), l.of.Played.Date(m.zone)}, bowling.FoldName(l.of.League)}
}

// wasImported reports whether a game came from a file, and was not kept or typed in the program.
func (g *storedGame) wasImported() bool { return record.IsImportID(g.ID) }

// isUnchanged reports whether a line of a bowler's night has what a file's game bowled. A total says
// nothing against the balls that make it. A game that was kept in the program has a number and a time
// of its own, so its score is all that there is to go by.
func isUnchanged(g *importer.Game, l *line) bool {
	sameMarks := g.Marks == l.row.Marks || g.Marks == "" || l.row.Marks == ""
	// A sheet has one time, which need not be that of each of its bowlers.
	sameTime := g.Played.DateOnly || l.of.Played.DateOnly || len(l.of.Players) > 1 ||
		g.Played.At.Sub(l.of.Played.At).Abs() < time.Second
	sameKey := sameMarks && ((g.Number == 0 && sameTime) || hasSameNumber(g, l))
	return scoreOf(&g.Row) == scoreOf(&l.row) && g.Lane == l.row.Lane && (sameKey || !l.of.wasImported())
}

func hasSameNumber(g *importer.Game, l *line) bool {
	return g.Number == l.row.GameNumber && l.of.wasImported()
}

// removeCovered has the imported games go that the file covers and does not have: a bowler's games of
// a date, or only those with the file's numbers. A game of a match goes only whole, and only from a
// week that the file has, as when a team's name has been corrected.
func (m *merger) removeCovered(sheets []*importer.Sheet) {
	type numbered struct {
		leagueNight
		number int
	}
	covered := map[numbered]bool{}
	weeks := map[int]bool{0: true}
	for _, s := range sheets {
		weeks[s.Week] = true
		for _, g := range s.Games {
			covered[numbered{m.leagueNightOf(g), g.Number}] = !isKnownByID(s) && !s.Second
		}
	}
	isCovered := func(l *line) bool {
		return !l.claimed && (covered[numbered{m.keyOf(l), 0}] || covered[numbered{m.keyOf(l), l.row.GameNumber}])
	}
	stays := func(l *line) bool { return !isCovered(l) && !l.row.Blind }
	for key, isCovering := range covered {
		for _, game := range m.byNight[key.night] {
			if !isCovering || game.fate >= kept || !game.wasImported() || !weeks[game.Week] || game.Second {
				continue
			}
			lines := m.linesOf(game)
			for _, l := range lines {
				l.covered = isCovered(l)
				if game.IsMatch() {
					l.covered = !slices.ContainsFunc(lines, stays)
				}
				if l.covered {
					game.fate = edited
				}
			}
		}
	}
}
