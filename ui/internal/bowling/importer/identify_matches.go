package importer

import (
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
)

// fileSeries is the sheets of one series of a file, or of one league match.
type fileSeries struct {
	sheets []*sheet
	// stored is the series of the history that these sheets belong to, if any.
	stored *storedSeries
	// absorbed is a stored series of one of the match's teams alone, which the match replaces.
	absorbed *storedSeries
}

func (s *fileSeries) first() *sheet { return s.sheets[0] }

// matchTest reports whether a file's match is a stored series.
type matchTest func(file *fileSeries, stored *storedSeries, date dates.Date) bool

// matchTests are the ways in which a match is known again, the surest first.
var matchTests = []matchTest{
	// A league's match is known by its week and its teams.
	func(file *fileSeries, stored *storedSeries, _ dates.Date) bool {
		week := file.first().fixture.Week
		return hasSameTeams(file, stored) && week > 0 && week == stored.info().Week
	},
	// Without a week on both, it is known by its date. A week may also have been corrected.
	func(file *fileSeries, stored *storedSeries, date dates.Date) bool {
		return hasSameTeams(file, stored) && date == stored.games[0].date &&
			(!weeksDiffer(file, stored) || sharesMostScores(file, stored))
	},
	// The date has been corrected.
	func(file *fileSeries, stored *storedSeries, _ dates.Date) bool {
		shared, inFile, inStored := countSharedScores(file, stored)
		return hasSameTeams(file, stored) && !weeksDiffer(file, stored) && shared > 1 && shared == max(inFile, inStored)
	},
	// A team has been respelt, or the games were stored outside any league.
	func(file *fileSeries, stored *storedSeries, date dates.Date) bool {
		return date == stored.games[0].date && sharesMostScores(file, stored)
	},
}

// identifyMatches finds the stored series that a file's league matches are, and the stored line that
// each of their games is.
func (p *planner) identifyMatches(matches []*fileSeries) {
	for _, test := range matchTests {
		for _, m := range matches {
			date := m.first().played.Date(p.zone)
			for _, stored := range p.candidates(m, date) {
				if !stored.claimed && test(m, stored, date) {
					m.adopt(stored)
				}
			}
		}
	}
	for _, m := range matches {
		if m.stored != nil {
			m.identifySheets()
		}
	}
}

// candidates returns the stored series that have one of a match's teams, or its date and no other league.
func (p *planner) candidates(m *fileSeries, date dates.Date) []*storedSeries {
	name := bowling.FoldName(m.first().first().League)
	teams := m.first().fixture.Teams
	return slices.Concat(
		p.matchesOf[[2]string{name, bowling.FoldName(teams[0])}],
		p.matchesOf[[2]string{name, bowling.FoldName(teams[1])}],
		p.seriesOn[leagueDate{league: name, date: date}],
		p.seriesOn[leagueDate{date: date}])
}

// adopt takes a stored series for the match. A second one is taken only if each has one team's games,
// as when they were once kept apart, and the file has every game of it.
func (s *fileSeries) adopt(stored *storedSeries) {
	if s.stored == nil {
		s.stored = stored
		stored.claimed = true
		return
	}
	shared, _, inStored := countSharedScores(s, stored)
	if _, _, inFirst := countSharedScores(s, s.stored); s.absorbed != nil || shared < inStored || inFirst == 0 {
		return
	}
	own := teamsWithLines(s.stored)
	other := teamsWithLines(stored)
	if len(own) == 1 && len(other) == 1 && own[0] != other[0] {
		s.absorbed = stored
		stored.claimed = true
	}
}

// teamsWithLines returns the folded names of the teams that anybody bowled for in a stored series.
func teamsWithLines(stored *storedSeries) []string {
	var names []string
	for _, game := range stored.games {
		for _, line := range game.lines {
			if name := bowling.FoldName(stored.info().TeamName(line.Team)); !slices.Contains(names, name) {
				names = append(names, name)
			}
		}
	}
	return names
}

// hasSameTeams reports whether two matches are of one league and have the same teams, or one of them
// has only one of the other's teams.
func hasSameTeams(file *fileSeries, stored *storedSeries) bool {
	fixture, info := file.first().fixture, stored.info()
	isWithin := func(inner, outer league.Fixture) bool {
		isMissing := func(team string) bool { return team != "" && !outer.HasTeam(team) }
		return !slices.ContainsFunc(inner.Teams[:], isMissing)
	}
	return info.IsMatch() && info.InLeague(file.first().first().League) && info.Second == fixture.Second &&
		(isWithin(fixture, info.Fixture) || isWithin(info.Fixture, fixture))
}

func weeksDiffer(file *fileSeries, stored *storedSeries) bool {
	own, other := file.first().fixture.Week, stored.info().Week
	return own > 0 && other > 0 && own != other
}

func sharesMostScores(file *fileSeries, stored *storedSeries) bool {
	shared, inFile, inStored := countSharedScores(file, stored)
	return 2*shared > max(inFile, inStored)
}

// countSharedScores counts the games that were really bowled: those that a file's match and a stored
// series both have, by number, bowler and score, and those that each has.
func countSharedScores(file *fileSeries, stored *storedSeries) (shared, inFile, inStored int) {
	for _, game := range stored.games {
		for _, line := range game.lines {
			if line.Blind == 0 {
				inStored++
			}
		}
	}
	for _, s := range file.sheets {
		game := stored.game(s.number)
		for _, g := range s.games {
			if g.Blind {
				continue
			}
			inFile++
			isSame := func(line *storedLine) bool { return line.isBowler(g) && line.hasSameScore(g) }
			if game != nil && slices.ContainsFunc(game.lines, isSame) {
				shared++
			}
		}
	}
	return shared, inFile, inStored
}

// identifySheets finds the stored game that each sheet of a known match is.
func (s *fileSeries) identifySheets() {
	stored := s.stored.info().Fixture
	teams := s.first().fixture.Teams
	isSwapped := (teams[0] != "" && bowling.SameName(teams[0], stored.Teams[1])) ||
		(teams[1] != "" && bowling.SameName(teams[1], stored.Teams[0]))
	for _, sheet := range s.sheets {
		if sheet.stored != nil {
			continue // It was known by its ID.
		}
		if isSwapped {
			sheet.swapSides()
		}
		if game := s.stored.game(sheet.number); game != nil && !game.edit.claimed {
			sheet.claim(game)
		}
	}
}

// claim notes that a sheet is a stored game, and finds which line each of its games is. A bowler
// whose name is not there has been respelt or replaced if their score is there, or if the sheet
// has all of their team.
func (s *sheet) claim(game *storedGame) {
	s.stored = game
	game.edit.claimed = true
	hasWholeTeam := func(team bowling.Team) bool {
		inStored := 0
		for _, line := range game.lines {
			if line.Team == team {
				inStored++
			}
		}
		return lists.Count(s.games, func(g *checkedGame) bool { return g.Team == team }) >= inStored
	}
	isUnchanged := func(l *storedLine, g *checkedGame) bool {
		return l.isBowler(g) && l.Team == g.Team && l.hasSameScore(g)
	}
	hasNewScore := func(l *storedLine, g *checkedGame) bool { return l.isBowler(g) && l.Team == g.Team }
	hasNewTeam := func(l *storedLine, g *checkedGame) bool {
		mayChangeTeam := s.hasID() || !s.isMatch() || l.Team == bowling.NoTeam
		return l.isBowler(g) && (mayChangeTeam || l.hasSameScore(g) && !g.Blind)
	}
	isRespelt := func(l *storedLine, g *checkedGame) bool { return l.Team == g.Team && l.hasSameScore(g) }
	isReplaced := func(l *storedLine, g *checkedGame) bool { return l.Team == g.Team && hasWholeTeam(g.Team) }

	// The surest test goes first, since a line can be claimed only once.
	claimLines(s.games, game.lines, isUnchanged)
	claimLines(s.games, game.lines, hasNewScore)
	claimLines(s.games, game.lines, hasNewTeam)
	claimLines(s.games, game.lines, isRespelt)
	claimLines(s.games, game.lines, isReplaced)
}

// claimLines pairs games with stored lines, in order, wherever both are still free and pass a test.
func claimLines(games []*checkedGame, lines []*storedLine, isSame func(*storedLine, *checkedGame) bool) {
	for _, g := range games {
		if g.stored != nil {
			continue
		}
		for len(lines) > 0 && lines[0].claimed {
			lines = lines[1:]
		}
		if i := slices.IndexFunc(lines, func(l *storedLine) bool { return !l.claimed && isSame(l, g) }); i >= 0 {
			lines[i].claim(g)
		}
	}
}
