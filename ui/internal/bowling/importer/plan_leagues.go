package importer

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// planLeagues plans each league that the file has games in. It must follow the plan of the games.
func (p *planner) planLeagues(sheets []*sheet) error {
	changes := p.changesByLeague()
	for _, group := range lists.GroupBy(sheets, func(s *sheet) string { return bowling.FoldName(s.first().League) }) {
		name := group[0].first().League
		if name == "" {
			continue
		}
		before := p.seasons.NamedOrNew(name)
		if before.Problem != nil {
			return before.Problem
		}
		change := changes[bowling.FoldName(name)]
		plan := leaguePlanner{planner: p, sheets: group, before: before, after: before.After(change, p.zone)}
		if err := plan.plan(change); err != nil {
			return err
		}
	}
	return nil
}

// changesByLeague splits the planned change by the folded name of the league that each game ends up in.
func (p *planner) changesByLeague() map[string]store.Change {
	changes := map[string]store.Change{}
	edit := func(game store.Game, add func(*store.Change)) {
		name := bowling.FoldName(game.(*match.Record).LeagueInfo.League)
		change := changes[name]
		add(&change)
		changes[name] = change
	}
	for _, added := range p.Change.Add {
		edit(added.Game, func(c *store.Change) { c.Add = append(c.Add, added) })
	}
	for _, replaced := range p.Change.Replace {
		edit(replaced.Game, func(c *store.Change) { c.Replace = append(c.Replace, replaced) })
	}
	for _, removed := range p.Change.Remove {
		edit(p.byID[removed.ID].record, func(c *store.Change) { c.Remove = append(c.Remove, removed) })
	}
	return changes
}

// leaguePlanner plans what a file says of one league.
type leaguePlanner struct {
	*planner
	sheets []*sheet
	// before and after are the season without and with the file's games.
	before, after *match.Season
}

func (p leaguePlanner) plan(change store.Change) error {
	if err := cmp.Or(p.checkNotInPlay(), p.checkOneMatchAWeek(change)); err != nil {
		return err
	}
	// Rows of file format 2 make a league as that did, with no file.
	p.sheets = slices.DeleteFunc(slices.Clone(p.sheets), func(s *sheet) bool { return s.first().keepsOwnLeague() })
	if len(p.sheets) == 0 {
		return nil
	}
	l := p.after.League
	p.followRespellings(&l)
	p.planEnteringAverages(&l)
	p.planTerms(&l)
	items, err := p.before.Put(l)
	p.Change.Items = append(p.Change.Items, items...)

	if slices.ContainsFunc(change.Add, hasDerivedHandicap) && len(p.sheets[0].first().Terms) == 0 {
		terms := l.TermsOf(p.after.Week())
		p.Notes = append(p.Notes, fmt.Sprintf(
			"Worked out handicaps at %d%% of %d. Records, under Leagues, changes the terms.",
			terms.Percent, terms.Basis))
	}
	return err
}

func hasDerivedHandicap(added store.Addition) bool {
	players := added.Game.(*match.Record).Session.Card().Players
	return slices.ContainsFunc(players, func(p bowling.Player) bool { return p.Derived.Handicap })
}

// checkNotInPlay refuses a match that is still being kept on the sheet, since it would count twice.
func (p leaguePlanner) checkNotInPlay() error {
	for _, m := range p.before.MatchesInPlay() {
		for _, s := range p.sheets {
			sharesTeam := m.HasTeam(s.fixture.Teams[0]) || m.HasTeam(s.fixture.Teams[1])
			sameTime := m.Week == s.fixture.Week || m.Date == league.Date(s.played.Date(p.zone))
			if sharesTeam && sameTime && s.stored == nil {
				return fmt.Errorf("%s: %s has a game under Continue: finish it, or discard it, first",
					s.first().pos, match.DescribeTeams(m.Fixture))
			}
		}
	}
	return nil
}

// checkOneMatchAWeek refuses a change that gives a team two matches with the same week's number.
func (p leaguePlanner) checkOneMatchAWeek(change store.Change) error {
	changed := map[store.ID]bool{}
	for _, added := range change.Add {
		changed[added.ID] = true
	}
	for _, replaced := range change.Replace {
		changed[replaced.ID] = true
	}
	isChanged := func(m league.Match) bool {
		return slices.ContainsFunc(p.after.GamesOf(m.ID), func(g match.StoredGame) bool { return changed[g.ID] })
	}
	for _, repeat := range p.after.Repeats {
		if other := repeat.Counted; isChanged(repeat.Match) || isChanged(other) {
			return fmt.Errorf("%w, and week %d would have %s on %s, and %s on %s: "+
				"correct the week, or put yes in a column second_match", match.ErrOneMatchAWeek, repeat.Week,
				match.DescribeTeams(other.Fixture), other.Date, match.DescribeTeams(repeat.Fixture), repeat.Date)
		}
	}
	return nil
}

// followRespellings gives a new name its old one's place in the league, once the old one has no games.
func (p leaguePlanner) followRespellings(l *league.League) {
	if !p.replace {
		return
	}
	renamed := map[string]string{}
	for _, s := range p.sheets {
		for _, g := range s.games {
			if g.stored != nil && !g.stored.isBowler(g) && !g.vacant && !league.IsVacancy(g.stored.Name) {
				renamed[bowling.FoldName(g.stored.Name)] = g.Player
			}
		}
	}
	for _, m := range p.after.Matches {
		for _, game := range m.Games {
			for _, player := range game.Players {
				delete(renamed, bowling.FoldName(player.Name))
			}
		}
	}
	for _, oldName := range slices.Sorted(maps.Keys(renamed)) {
		l.RenameBowler(oldName, renamed[oldName])
	}
}

// planEnteringAverages gives the league the first entering average that the file has for each bowler.
func (p leaguePlanner) planEnteringAverages(l *league.League) {
	seen := map[string]bool{}
	averages := map[string]bowling.Score{}
	for _, s := range p.sheets {
		for _, g := range s.games {
			if g.Entering == nil || *g.Entering == 0 || seen[g.bowlerKey()] {
				continue
			}
			seen[g.bowlerKey()] = true
			known := p.before.EnteringAverage(g.Player)
			if known == 0 || (known != *g.Entering && p.editLeague(g, "entering_average", *g.Entering, known)) {
				averages[g.Player] = *g.Entering
			}
		}
	}
	l.SetEnteringAverages(averages)
}

// editLeague notes a figure in which the file differs from its stored league, and reports whether
// the plan changes it.
func (p leaguePlanner) editLeague(g *checkedGame, field string, inFile, inRecords any) bool {
	var d differences
	d.differ(field, inFile, inRecords)
	p.noteEdits(fmt.Sprintf("%s: %s", g.pos, d[0]))
	p.LeagueEdits++
	return p.replace
}

// planTerms gives each week the terms that its rows have. They hold until the next week that has a match.
func (p leaguePlanner) planTerms(l *league.League) {
	rows := map[int]*checkedGame{}
	for _, s := range p.sheets {
		if added, found := p.records[s]; found && len(s.first().Terms) > 0 {
			stored := p.after.MatchOf(store.Entry{ID: added.ID, Played: added.Played}, added.Game.(*match.Record))
			rows[cmp.Or(s.fixture.Week, stored.Week, 1)] = s.first()
		}
	}
	hadMatch := map[int]bool{}
	for _, m := range p.before.Matches {
		hadMatch[m.Week] = true
	}
	weeks := slices.Concat(slices.Collect(maps.Keys(hadMatch)), slices.Collect(maps.Keys(rows)))
	slices.Sort(weeks)
	weeks = append(slices.Compact(weeks), league.MaxWeek+1)
	for i, week := range weeks[:len(weeks)-1] {
		row := rows[week]
		if row == nil {
			continue
		}
		current := l.TermsOf(week)
		wanted := row.terms(current)
		for _, term := range league.AllTerms() {
			field := fmt.Sprintf("in week %d, %s", week, term)
			differs := wanted.Get(term) != current.Get(term)
			if differs && hadMatch[week] && !p.editLeague(row, field, wanted.Get(term), current.Get(term)) {
				wanted = wanted.With(term, current.Get(term))
			}
		}
		if wanted == current {
			continue
		}
		if i == 0 {
			week = 1
		}
		l.SetTerms(week, weeks[i+1]-1, wanted)
	}
}
