package importer

import (
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/lists"
	"arcade/ui/internal/store"
)

var (
	errMixedRows    = errors.New("the rows of this game_id have different rules, dates or leagues")
	errTooManyTeams = errors.New("the rows of this game_id name more than two teams")
)

// sheet is one scoresheet: the games, one for each bowler, that become one stored game.
type sheet struct {
	id store.ID
	// series is the ID of the sheet's series, or "", and number is its place in that series, from 1.
	series  string
	number  int
	played  dates.When
	fixture league.Fixture
	games   []*checkedGame

	// stored is the game of the history that is this sheet, if any. It is set by Plan.
	stored *storedGame
}

// fixtureOf returns the fixture of games that have their teams' letters. The teams that forfeited
// may have no games among them.
func fixtureOf(games []*checkedGame, forfeits []string) league.Fixture {
	first := games[0]
	fixture := first.Fixture
	if first.League == "" {
		fixture = league.Fixture{Teams: fixture.Teams}
	}
	for i, side := range league.Sides() {
		namesTeam := func(g *checkedGame) bool { return g.Team == side && g.TeamName != "" }
		if at := slices.IndexFunc(games, namesTeam); at >= 0 {
			fixture.Teams[i] = games[at].TeamName
		}
	}
	if !first.isTeamLine() {
		return fixture
	}
	for _, name := range append(slices.Clone(forfeits), first.opponent) {
		free := slices.Index(fixture.Teams[:], "")
		if free >= 0 && !isBye(name) && !fixture.HasTeam(name) {
			fixture.Teams[free] = name
		}
	}
	for i, name := range fixture.Teams {
		fixture.Forfeits[i] = fixture.Forfeits[i] || (name != "" && slices.Contains(forfeits, name))
	}
	return fixture
}

func (s *sheet) first() *checkedGame { return s.games[0] }

func (s *sheet) hasID() bool { return s.first().GameID != "" }

func (s *sheet) isMatch() bool { return s.leagueInfo().IsMatch() }

// check returns why the sheet's games cannot share one sheet, or nil.
func (s *sheet) check() error {
	first := s.first()
	for _, g := range s.games {
		sameKind := g.game.Rules() == first.game.Rules() && g.Lane == first.Lane
		if s.hasID() && (!sameKind || !bowling.SameName(g.League, first.League) || g.day() != first.day()) {
			return errMixedRows
		}
		if g.TeamName != "" && !bowling.SameName(g.TeamName, s.fixture.TeamName(g.Team)) {
			return errTooManyTeams
		}
	}
	if len(s.games) > bowling.MaxPlayers {
		return bowling.ErrPlayerCount
	}
	return nil
}

// count returns how many games some of the sheet's lines count as in a [Plan]: one if they share a
// game_id, and otherwise one for each that has a score.
func (s *sheet) count(games []*checkedGame) int {
	if s.hasID() {
		return min(len(games), 1)
	}
	return lists.Count(games, (*checkedGame).hasScore)
}

func (s *sheet) leagueInfo() match.LeagueInfo {
	info := match.LeagueInfo{League: s.first().League, Fixture: s.fixture}
	if info.AsPlayed {
		info.Terms = s.first().terms(league.Usual())
	}
	return info
}

// swapSides has the sheet's teams change letters.
func (s *sheet) swapSides() {
	slices.Reverse(s.fixture.Teams[:])
	slices.Reverse(s.fixture.Forfeits[:])
	slices.Reverse(s.fixture.Ruling.Points[:])
	for _, g := range s.games {
		switch g.Team {
		case bowling.TeamA:
			g.Team = bowling.TeamB
		case bowling.TeamB:
			g.Team = bowling.TeamA
		}
	}
}
