package merge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/export"
	"arcade/ui/internal/bowling/importer"
	"arcade/ui/internal/bowling/seasons"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

// mergeSheets compares a match, or a sheet that is known by its ID, with the stored games that it covers.
func (m *merger) mergeSheets(sheets []*importer.Sheet, stored []*storedGame) {
	s, first := sheets[0], sheets[0].Games[0]
	where := first.Position.String()
	if s.IsMatch() {
		where += fmt.Sprintf(", %s on %s", seasons.DescribeTeams(s.Fixture), s.Played.Date(m.zone))
	}
	lines := m.linesOf(stored...)
	if slices.ContainsFunc(stored, func(game *storedGame) bool { return !game.Finished }) {
		m.refuse(fmt.Errorf("%s has a game under Continue: finish it, or discard it, first", where))
	}
	if stored == nil || m.err != nil {
		for _, s := range sheets {
			m.addSheet(s, s.Games)
		}
		return
	}

	c := comparison{merger: m, sheets: sheets, first: first, stored: stored, lines: lines}
	c.compareLines()
	c.compareDetails()
	if m.report(where, c.differences) {
		c.replaceAll()
		return
	}
	m.Edited += countGames(c.onlyInFile)
	// A long history need not stay in memory.
	clear(m.found)
	for _, game := range stored {
		if game.fate < kept {
			*game = storedGame{StoredGame: game.StoredGame, fate: kept}
		}
	}
}

// countGames counts the rows that somebody bowled.
func countGames(rows []*export.Row) int {
	return lists.Count(rows, func(row *export.Row) bool { return !row.Blind })
}

// comparison is some sheets of a file beside the stored games that they cover.
type comparison struct {
	*merger
	sheets []*importer.Sheet
	first  *importer.Game
	stored []*storedGame
	lines  []*line

	differences
	onlyInFile []*export.Row
	// leftOut holds the stored lines that stay although the file lacks them.
	leftOut []*line
}

// isFromFormat2 reports whether a match was stored when import knew no absences, vacancies, forfeits
// or weeks. Only the games that were bowled can then be compared.
func (c *comparison) isFromFormat2() bool { return c.stored[0].AsPlayed && !c.sheets[0].AsPlayed }

func (c *comparison) compareLines() {
	isCompared := func(row *export.Row) bool {
		return !c.isFromFormat2() || (!row.Blind && !league.IsVacancy(row.Player))
	}
	for _, s := range c.sheets {
		for _, g := range s.Games {
			stored := claim(c.lines, func(l *line) bool {
				sameTeam := !s.IsMatch() || fold(l.row.TeamName) == fold(s.TeamName(g.Team))
				return sameTeam && fold(l.Name) == fold(g.Player) && (l.of.ID == s.ID || l.row.GameNumber == s.Number)
			})
			c.found[g] = stored
			switch {
			case !isCompared(&g.Row):
			case stored == nil:
				c.onlyInFile = append(c.onlyInFile, &g.Row)
			default:
				c.countCompared(g, c.compareLine(g, stored))
			}
		}
	}

	unpaired := lists.Filter(c.lines, func(l *line) bool { return isCompared(&l.row) && !l.claimed })
	// The rows of an export may have been filtered, and are then the truth for themselves alone.
	if c.first.GameID != "" && len(c.stored) == 1 && c.sheets[0].ID == c.stored[0].ID && c.onlyInFile == nil {
		c.leftOut = unpaired
	} else {
		c.onlyIn(describe(c.onlyInFile), describe(lists.Map(unpaired, (*line).exported)))
	}
}

// countCompared counts a file's game that is stored.
func (m *merger) countCompared(g *importer.Game, differs bool) {
	switch {
	case g.Blind:
	case differs:
		m.Edited++
	default:
		m.AlreadyStored++
	}
}

// compareDetails lists how the league, the teams, the date and any forfeit differ, before all else.
func (c *comparison) compareDetails() {
	var d differences
	s, game := c.sheets[0], c.stored[0]
	if !game.InLeague(s.League) {
		d.compare("the league", s.League, game.League)
	}
	if c.isFromFormat2() {
		if c.replace && c.first.HasColumn("entering_average") && !c.first.HasColumn("handicap") {
			d = append(d, "the league works out its handicaps from now on")
		}
		c.differences = append(d, c.differences...)
		return
	}
	hasOtherTeams := func(game *storedGame) bool { return teamsKey(game.Fixture) != teamsKey(s.Fixture) }
	if i := slices.IndexFunc(c.stored, hasOtherTeams); i >= 0 && s.IsMatch() && c.leftOut == nil {
		d = append(d, "the records have "+seasons.DescribeTeams(c.stored[i].Fixture))
	}
	d.compare("the date", c.when(s.Played), c.when(game.Played))
	if game.Unpaired && !s.Unpaired && d == nil {
		d = append(d, "only the file gives a bye")
	}
	c.differences = append(d, c.differences...)
	// What a file does not speak of is no difference by itself, but it goes with the rest of its match.
	inFile, inRecords := verdictOf(s.Fixture), verdictOf(game.Fixture)
	isSpokenOf := inFile != "" || c.first.HasColumn("match_forfeit_a")
	if !bowling.SameName(inFile, inRecords) && (isSpokenOf || c.differences != nil) {
		c.onlyIn(inFile, inRecords)
	}
}

// when says as much of a time as the file can be held to. Only a row with a game_id has its game's own time.
func (c *comparison) when(played dates.When) string {
	switch {
	case c.first.Date == "":
		return ""
	case c.first.GameID != "":
		return dates.Long(played, c.zone)
	}
	return string(played.Date(c.zone))
}

// verdictOf words a match's forfeits and its points that were set by hand, or is "" if it has neither.
func verdictOf(f league.Fixture) string {
	var parts []string
	for i, name := range f.Teams {
		if f.Forfeits[i] {
			parts = append(parts, "a forfeit by "+name)
		}
		if f.Ruling != (league.Ruling{}) {
			parts = append(parts, fmt.Sprintf("%s points by hand for %s", f.Ruling.Points[i], name))
		}
	}
	slices.Sort(parts)
	return strings.Join(parts, " and ")
}

// replaceAll makes the stored games what the file says. A game keeps its ID where a sheet has its
// number, so that an old backup of it is known for an older state.
func (c *comparison) replaceAll() {
	c.Added += countGames(c.onlyInFile)
	for _, l := range c.lines {
		l.covered = !slices.Contains(c.leftOut, l)
		l.of.fate = max(l.of.fate, dropped)
	}
	for _, s := range c.sheets {
		bowlers := lists.Map(s.Games, c.bowlerOf)
		for _, l := range c.leftOut {
			bowlers = slices.Insert(bowlers, min(int(l.Seat), len(bowlers)), l.Bowler)
		}
		i := slices.IndexFunc(c.stored, func(game *storedGame) bool {
			return game.fate != reused && (game.ID == s.ID || game.record.Number == s.Number)
		})
		if i < 0 {
			c.addBowlers(s, bowlers)
			continue
		}
		game := c.stored[i]
		game.fate = reused
		c.written[s] = true
		entry, record := game.Entry, *game.record
		if c.when(s.Played) != c.when(entry.Played) {
			entry.Played = s.Played
		}
		if !game.InLeague(s.League) || (s.HasTeams() && bowling.SameName(s.League, game.League)) {
			record.LeagueInfo = s.LeagueInfo
			record.LeagueInfo.Week = cmp.Or(s.Week, game.Week)
		}
		onLane := game.Lane
		if c.first.HasColumn("on_screen") {
			onLane = c.first.Lane
		}
		record.Session = c.sessionOf(bowlers, onLane, cmp.Or(s.Series, game.SeriesID))
		c.Change.Replace = append(c.Change.Replace, store.Replacement{Entry: entry, Game: &record})
	}
}
