package merge

import (
	"fmt"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/lists"
)

// mergeLeagues gives the file's leagues and teams their present names, and compares their entering
// averages and terms. A league's own file is written only if the league is new, or is being replaced.
func (m *merger) mergeLeagues(sheets []*importer.Sheet) {
	sheets = lists.Filter(sheets, func(s *importer.Sheet) bool { return s.League != "" })
	for _, s := range sheets {
		l := &m.seasons.NamedOrNew(s.League).League
		s.League = l.Name
		s.Teams = [2]string{l.CurrentTeamName(s.Teams[0]), l.CurrentTeamName(s.Teams[1])}
		if s.HasTeams() && bowling.SameName(s.Teams[0], s.Teams[1]) {
			m.refuse(fmt.Errorf("%s: %w, and both names are of %.40q",
				s.Games[0].Position, seasons.ErrSameTeam, s.Teams[0]))
		}
		for _, g := range s.Games {
			g.League = s.League
			g.TeamName = l.CurrentTeamName(g.TeamName)
		}
	}
	for _, own := range lists.GroupBy(sheets, func(s *importer.Sheet) string { return bowling.FoldName(s.League) }) {
		season := m.seasons.NamedOrNew(own[0].League)
		m.refuse(season.Problem)
		// Rows of file format 2 make a league as that did, with no file.
		own = lists.Filter(own, func(s *importer.Sheet) bool { return !s.Games[0].KeepsOwnLeague() })
		if own != nil {
			m.mergeLeague(season, own)
		}
	}
}

func (m *merger) mergeLeague(season *seasons.Season, sheets []*importer.Sheet) {
	var d differences
	l := season.League
	m.mergeEnteringAverages(&l, season, sheets, &d)
	mergeTerms(&l, season.Week(), sheets, &d)
	if m.seasons.Named(l.Name) == nil {
		first := sheets[0].Games[0]
		game := first.Bowled()
		l.Rules = game.Rules()
		if first.Bowler().Derived.Handicap && first.Terms == nil {
			terms := l.TermsOf(1)
			m.note("Worked out handicaps at %d%% of %d. Records, under Leagues, changes the terms.",
				terms.Percent, terms.Basis)
		}
		if !m.replace && m.withID(sheets[0]) != nil {
			return
		}
	} else if !m.report("the league "+l.Name, d) {
		return
	}
	items, err := season.Put(l)
	m.refuse(err)
	m.Change.Items = append(m.Change.Items, items...)
}

// mergeEnteringAverages takes the first that the file has for each bowler. In a league that exists,
// a newcomer's goes on their games.
func (m *merger) mergeEnteringAverages(
	l *league.League, season *seasons.Season, sheets []*importer.Sheet, d *differences,
) {
	own := season.OwnEnteringAverages()
	averages := map[string]bowling.Score{}
	for _, g := range gamesOf(sheets) {
		key := nameIn(g.League, g.Player)
		if _, seen := m.entering[key]; seen || g.Entering == nil || *g.Entering == 0 || league.IsVacancy(g.Player) {
			continue
		}
		averages[g.Player] = *g.Entering
		m.entering[key] = 0
		known := season.EnteringAverage(g.Player)
		if known > 0 || m.hasDerived[key] {
			d.compare(word(g.Player)+"'s entering average", *g.Entering, known)
		} else {
			known = *g.Entering
		}
		if own[key.name] == 0 && m.seasons.Named(l.Name) != nil {
			m.entering[key] = known
		}
	}
	l.SetEnteringAverages(averages)
}

// mergeTerms gives each week the terms that its rows have. From the week that the league has reached,
// they hold for later weeks too.
func mergeTerms(l *league.League, reached int, sheets []*importer.Sheet, d *differences) {
	byWeek := slices.SortedStableFunc(slices.Values(sheets), func(a, b *importer.Sheet) int { return a.Week - b.Week })
	for i, s := range byWeek {
		current := l.TermsOf(s.Week)
		wanted := s.Games[0].TermsOver(current)
		if wanted == current {
			continue
		}
		for _, term := range league.AllTerms() {
			d.compare(fmt.Sprintf("%s in week %d", term, max(s.Week, 1)), wanted.Get(term), current.Get(term))
		}
		first, last := s.Week, league.MaxWeek
		if first > 0 && first < reached {
			last = first
		} else if i == 0 && reached == 0 {
			first = 1
		}
		l.SetTerms(first, last, wanted)
	}
}
