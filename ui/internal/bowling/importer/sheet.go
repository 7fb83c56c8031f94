package importer

import (
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/bowling/record"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

var (
	errMixedRows    = errors.New("the rows of this game_id have different rules, dates or leagues")
	errTooManyTeams = errors.New("the rows of this game_id name more than two teams")
)

// Sheet is one scoresheet: the games, one for each bowler, that become one stored game.
type Sheet struct {
	// ID is the file's game_id, or else is made from the games.
	ID store.ID
	// Series is the ID of the sheet's series, or "", and Number is its place in that series, from 1.
	Series string
	Number int
	Played dates.When
	record.LeagueInfo
	Games []*Game
}

// leagueInfoOf returns the league and the fixture of games that have their teams' letters. The teams
// that forfeited may have no games among them.
func leagueInfoOf(games []*Game, forfeits []string) record.LeagueInfo {
	first := games[0]
	info := record.LeagueInfo{League: first.League, Fixture: first.Fixture}
	if first.League == "" {
		info.Fixture = league.Fixture{Teams: info.Teams}
	}
	if info.AsPlayed {
		info.Terms = first.TermsOver(league.Usual())
	}
	for i, side := range league.Sides() {
		namesTeam := func(g *Game) bool { return g.Team == side && g.TeamName != "" }
		if at := slices.IndexFunc(games, namesTeam); at >= 0 {
			info.Teams[i] = games[at].TeamName
		}
	}
	if !first.isTeamLine() {
		return info
	}
	for _, name := range append(forfeits, first.opponent) {
		free := slices.Index(info.Teams[:], "")
		if free >= 0 && !isBye(name) && !info.HasTeam(name) {
			info.Teams[free] = name
		}
	}
	for i, name := range info.Teams {
		info.Forfeits[i] = info.Forfeits[i] || (name != "" && slices.Contains(forfeits, name))
	}
	info.Unpaired = info.Unpaired && slices.Contains(info.Teams[:], "")
	return info
}

// check returns why the sheet's games cannot share one sheet, or nil.
func (s *Sheet) check() error {
	first := s.Games[0]
	for _, g := range s.Games {
		sameKind := g.Rules == first.Rules && g.Lane == first.Lane
		if g.GameID != "" && (!sameKind || !bowling.SameName(g.League, first.League) || g.day() != first.day()) {
			return errMixedRows
		}
		if g.TeamName != "" && !bowling.SameName(g.TeamName, s.TeamName(g.Team)) {
			return errTooManyTeams
		}
	}
	if len(s.Games) > bowling.MaxPlayers {
		return bowling.ErrPlayerCount
	}
	return nil
}
