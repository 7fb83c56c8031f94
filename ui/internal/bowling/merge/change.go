package merge

import (
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// addSheet plans some of a sheet's games, if there are any, as a new stored game.
func (m *merger) addSheet(s *importer.Sheet, games []*importer.Game) {
	if games == nil {
		return
	}
	m.added = append(m.added, games...)
	m.Added += lists.Count(games, func(g *importer.Game) bool { return !g.Blind })
	m.addBowlers(s, lists.Map(games, m.bowlerOf))
}

func (m *merger) addBowlers(s *importer.Sheet, bowlers []bowling.Bowler) {
	id := s.ID
	for m.byID[id] != nil {
		id = record.ImportID(string(id))
	}
	m.written[s] = true
	session := m.sessionOf(bowlers, s.Games[0].Lane, s.Series)
	record := &record.Record{Session: session, Number: s.Number, LeagueInfo: s.LeagueInfo}
	m.Change.Add = append(m.Change.Add, store.Addition{ID: id, Played: s.Played, Game: record})
}

// planEdits plans the games that lose or change some lines, or go whole, and lists the lines that go.
func (m *merger) planEdits() {
	var gone []*line
	for _, game := range m.games {
		var bowlers []bowling.Bowler
		for _, l := range game.lines {
			if l.covered && !l.claimed {
				gone = append(gone, l)
			} else {
				bowlers = append(bowlers, l.Bowler)
			}
		}
		switch {
		case game.fate == dropped || (game.fate == edited && bowlers == nil):
			m.Change.Remove = append(m.Change.Remove, game.Entry)
		case game.fate == edited:
			game.record.Session = m.sessionOf(bowlers, game.Lane, game.SeriesID)
			m.Change.Replace = append(m.Change.Replace, store.Replacement{Entry: game.Entry, Game: game.record})
		}
	}
	for _, lines := range lists.GroupBy(gone, func(l *line) string { return l.of.MatchID() }) {
		rows := lists.Map(lines, (*line).exported)
		m.Differs = true
		m.Removed += countGames(rows)
		m.note("These go from %s: %s.", lines[0].of.Played.Date(m.zone), describe(rows))
	}
}

// noteAdditions names each new league, team and bowler, so that a slip in typing one is seen. It also
// names each bowler who gets a game on a date that has others of theirs, which may be the same game.
func (m *merger) noteAdditions(sheets []*importer.Sheet) {
	var leagues, teams, bowlers []string
	for _, s := range sheets {
		if !m.written[s] {
			continue
		}
		if m.seasons.Named(s.League) == nil {
			leagues = append(leagues, s.League)
		}
		for _, name := range s.Teams {
			if _, found := m.seasons.NamedOrNew(s.League).League.Team(name); !found && s.League != "" {
				teams = append(teams, name)
			}
		}
		for _, g := range s.Games {
			if !m.known[fold(g.Player)] && !league.IsVacancy(g.Player) {
				bowlers = append(bowlers, g.Player)
			}
		}
	}
	m.noteNames("New leagues", leagues)
	m.noteNames("New teams", teams)
	m.noteNames("New bowlers", bowlers)

	var repeated []string
	for _, g := range m.added {
		key := m.leagueNightOf(g).night
		stays := func(game *storedGame) bool {
			isOwn := func(l *line) bool { return !l.covered && m.keyOf(l).night == key }
			return game.lines == nil || slices.ContainsFunc(game.lines, isOwn)
		}
		if !g.Blind && slices.ContainsFunc(m.byNight[key], stays) {
			repeated = append(repeated, fmt.Sprintf("%s on %s", g.Player, key.date))
		}
	}
	m.noteNames("These already have other games that day", repeated)
}

// noteNames lists each name once, if there are any.
func (m *merger) noteNames(title string, names []string) {
	names = slices.DeleteFunc(names, func(name string) bool { return name == "" })
	if len(names) > 0 {
		distinct := lists.Map(lists.GroupBy(names, fold), func(same []string) string { return same[0] })
		m.note("%s: %s.", title, strings.Join(distinct, ", "))
	}
}
