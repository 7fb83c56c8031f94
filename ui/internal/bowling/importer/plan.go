package importer

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// Plan is what importing a file would do.
type Plan struct {
	Change store.Change
	// Notes tell the user how the first few edited games differ, and what a league works out.
	Notes []string
	// Added and AlreadyStored count the file's games. Rows that share a game_id count as one game.
	Added, AlreadyStored int
	// Edited counts the stored games from which the file differs, and LeagueEdits the terms and
	// entering averages. They are in Change only if the plan is to replace them.
	Edited, LeagueEdits int
}

// HasLeague reports whether any of the file's games is in a league. If none is, [File.Plan]
// needs no seasons.
func (f *File) HasLeague() bool {
	return slices.ContainsFunc(f.sheets, func(s *sheet) bool { return s.first().League != "" })
}

// planner builds a plan.
type planner struct {
	Plan
	*history
	seasons match.Seasons
	zone    *time.Location
	replace bool
	// records holds the game that each sheet is once the plan has been carried out.
	records map[*sheet]store.Addition
	// editsListed counts the differences that are among the notes.
	editsListed int
}

// Plan compares the file with the finished games. If replace is set, the plan also changes what
// is stored wherever the file differs. A file can be planned only once.
func (f *File) Plan(finished export.Games, seasons match.Seasons, replace bool) (Plan, error) {
	p := &planner{
		history: readHistory(finished, f.sheets, f.options.Zone),
		seasons: seasons,
		zone:    f.options.Zone,
		replace: replace,
		records: map[*sheet]store.Addition{},
	}
	allSeries := p.identify(f.sheets)
	for _, series := range allSeries {
		if err := p.planSeries(series); err != nil {
			return Plan{}, err
		}
	}
	if err := p.planEdits(); err != nil {
		return Plan{}, err
	}
	err := p.planLeagues(f.sheets)
	return p.Plan, err
}

// identify groups sheets into their series, and finds what is stored of each.
func (p *planner) identify(sheets []*sheet) []*fileSeries {
	type seriesKey struct{ id, league, teamA, teamB string }
	var all, matches []*fileSeries
	var others []*sheet
	for _, group := range lists.GroupBy(sheets, func(s *sheet) seriesKey {
		return seriesKey{cmp.Or(s.series, string(s.id)), s.first().League, s.fixture.Teams[0], s.fixture.Teams[1]}
	}) {
		series := &fileSeries{sheets: group}
		all = append(all, series)
		for _, s := range group {
			p.identifyByID(s)
			if s.stored != nil {
				series.stored = s.stored.series
				series.stored.claimed = true
			} else if !s.isMatch() && s.first().Date != "" {
				others = append(others, s)
			}
		}
		if series.first().isMatch() {
			matches = append(matches, series)
		}
	}
	p.identifyMatches(matches)
	p.identifyGames(others)
	return all
}

// planSeries plans the sheets of one series.
func (p *planner) planSeries(series *fileSeries) error {
	if series.stored == nil && !series.first().isMatch() && !series.first().hasID() {
		series.stored = p.seriesToJoin(series)
	}
	for _, s := range series.sheets {
		if err := p.planSheet(s, series); err != nil {
			return fmt.Errorf("%s: %w", s.first().pos, err)
		}
	}
	if series.first().isMatch() && series.stored != nil {
		p.editWholeMatch(series)
	}
	return nil
}

// seriesToJoin returns the stored series that new games of a night belong to, or nil. That is the one
// that has some of the same games, or else an imported one of the same bowler and night.
func (p *planner) seriesToJoin(series *fileSeries) *storedSeries {
	for _, s := range series.sheets {
		for _, g := range s.games {
			if g.stored != nil {
				return g.stored.game.series
			}
		}
	}
	first := series.first().first()
	for _, line := range slices.Backward(p.nights[first.night(p.zone)]) {
		if first.hasDay() && first.repeat == 0 && line.game.wasImported() && !line.claimed {
			return line.game.series
		}
	}
	return nil
}

func (p *planner) planSheet(s *sheet, series *fileSeries) error {
	isStored := func(g *checkedGame) bool { return g.stored != nil }
	newGames := slices.DeleteFunc(slices.Clone(s.games), isStored)
	if s.hasID() && s.stored == nil && len(newGames) > 0 {
		return p.addSheet(s, s.games, series) // A sheet with an ID of its own is added whole.
	}
	if s.stored != nil {
		p.editDetails(s.stored, s)
	}
	for _, g := range s.games {
		if g.stored == nil {
			continue
		}
		game := g.stored.game
		p.records[s] = store.Addition{ID: game.ID, Played: game.Played, Game: game.record}
		if s.stored == nil && g.League != "" && game.edit.info.League == "" {
			game.edit.info = match.LeagueInfo{League: g.League, Fixture: game.edit.info.Fixture}
			game.edit.note(g.pos, fmt.Sprintf("league is %.60q, and there is none in the records", g.League))
		}
		p.editLine(g, s)
	}
	isUnchanged := func(g *checkedGame) bool { return g.stored != nil && g.stored.game.edit.differences == nil }
	unchanged := slices.DeleteFunc(slices.Clone(s.games), func(g *checkedGame) bool { return !isUnchanged(g) })
	if len(newGames) == 0 || !s.hasID() {
		p.AlreadyStored += s.count(unchanged)
	}
	if len(newGames) == 0 {
		return nil
	}

	game := s.stored
	if game == nil && series.stored != nil && !s.isMatch() {
		game = series.stored.sheetWithRoom(s.number, newGames)
	}
	if game == nil {
		return p.addSheet(s, newGames, series)
	}
	p.addLines(game, s, newGames, series)
	return nil
}

// sheetWithRoom returns the series' imported game with a number, if some new games can go on it, or nil.
func (s *storedSeries) sheetWithRoom(number int, games []*checkedGame) *storedGame {
	game := s.game(number)
	if game == nil || !game.wasImported() || len(game.lines)+len(game.edit.added)+len(games) > bowling.MaxPlayers {
		return nil
	}
	for _, g := range games {
		hasBowler := slices.ContainsFunc(game.lines, func(l *storedLine) bool { return l.isBowler(g) })
		if hasBowler || g.TeamName != "" || !bowling.SameName(g.League, game.edit.info.League) {
			return nil
		}
	}
	return game
}

// addLines puts new games on a stored sheet. That counts as an edit if it could be in place of
// another bowler's line, or would change how a match came out when it was played.
func (p *planner) addLines(game *storedGame, s *sheet, games []*checkedGame, series *fileSeries) {
	game.edit.added = append(game.edit.added, games...)
	for _, g := range games {
		leavesOutAnother := slices.ContainsFunc(game.lines, func(l *storedLine) bool {
			return !l.claimed && l.Team == g.Team && s.stored != nil
		})
		if leavesOutAnother || s.hasID() || game.edit.info.AsPlayed || series.absorbed != nil {
			game.edit.note(g.pos, fmt.Sprintf("%.40q is not in this game in the records", g.Player))
		}
	}
}

// addSheet plans some of a sheet's games as a new stored game, at the end of the stored series if
// there is one and their number is taken.
func (p *planner) addSheet(s *sheet, games []*checkedGame, series *fileSeries) error {
	first := games[0]
	setup := bowling.Setup{Rules: first.game.Rules(), Lane: first.Lane, SeriesID: s.series}
	record := &match.Record{Number: s.number, LeagueInfo: s.leagueInfo()}
	added := store.Addition{ID: s.id, Played: s.played, Game: record}
	if stored := series.stored; stored != nil && (s.isMatch() || !s.hasID()) {
		setup.SeriesID = stored.id
		last := stored.games[len(stored.games)-1]
		if s.isMatch() {
			record.LeagueInfo = last.record.LeagueInfo
			if p.replace {
				record.LeagueInfo = stored.games[0].edit.info
			}
		}
		if stored.game(s.number) != nil && !s.isMatch() {
			record.Number = last.record.Number + s.number
		}
		if added.Played.DateOnly && last.Played.DateOnly && isSameTime(added.Played, last.Played) {
			// Games that have a date alone are ordered by their fractions of a second.
			added.Played.At = last.Played.At.Add(time.Duration(record.Number-last.record.Number) * time.Microsecond)
			added.Played.At = slices.MaxFunc([]time.Time{added.Played.At, s.played.At}, time.Time.Compare)
		}
	}
	for !s.hasID() && p.taken[added.ID] {
		added.ID = match.ImportID(string(added.ID))
	}
	p.taken[added.ID] = true

	var err error
	record.Session, err = sessionOf(setup, linesOf(games))
	p.Change.Add = append(p.Change.Add, added)
	p.records[s] = added
	p.Added += s.count(games)
	return err
}

// editWholeMatch keeps the games of a stored match alike, where the file changes only some of them.
// An edited match that was scored as played comes under its league's rules.
func (p *planner) editWholeMatch(series *fileSeries) {
	games := series.stored.games
	at := slices.IndexFunc(games, func(g *storedGame) bool { return g.edit.claimed && g.edit.differences != nil })
	if at < 0 {
		return
	}
	first := series.first().first()
	info := games[at].edit.info
	if info.AsPlayed && !first.Fixture.AsPlayed {
		info.AsPlayed = false
		info.Terms = match.LeagueInfo{}.Terms
		info.Week = cmp.Or(series.first().fixture.Week, info.Week)
	}
	for _, game := range games {
		if game.edit.info.Fixture != info.Fixture || !bowling.SameName(game.edit.info.League, info.League) {
			game.edit.info = info
			if game.edit.differences == nil {
				game.edit.note(first.pos, fmt.Sprintf("game %d changes with the rest of its match", game.record.Number))
			}
		}
	}
	if series.absorbed != nil && p.replace {
		for _, game := range series.absorbed.games {
			p.Change.Remove = append(p.Change.Remove, game.Entry)
		}
	}
}

// planEdits plans the changes to stored games.
func (p *planner) planEdits() error {
	for _, game := range p.games {
		edit := &game.edit
		if edit.isEmpty() {
			continue
		}
		if edit.differences != nil {
			p.Edited++
			p.noteEdits(edit.differences...)
		} else {
			p.Added += lists.Count(edit.added, (*checkedGame).hasScore)
		}
		replacement, err := game.replacement()
		if err != nil && edit.added != nil {
			return fmt.Errorf("%s: with the bowlers in the records, %w", edit.added[0].pos, err)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", edit.differences[0], err)
		}
		if p.replace || edit.differences == nil {
			p.Change.Replace = append(p.Change.Replace, replacement)
		}
	}
	return nil
}

// noteEdits adds differences to the notes, up to a limit.
func (p *planner) noteEdits(differences ...string) {
	listed := differences[:min(len(differences), maxListed-p.editsListed)]
	p.Notes = append(p.Notes, listed...)
	p.editsListed += len(listed)
}
