package importer

import (
	"cmp"
	"errors"
	"slices"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

var (
	errMixedRows    = errors.New("the rows of this game_id have different rules, dates or leagues")
	errTooManyTeams = errors.New("the rows of this game_id name more than two teams")
)

// teamLetters are the teams that a sheet can have, in the order of [match.LeagueInfo.Teams].
var teamLetters = []bowling.Team{bowling.TeamA, bowling.TeamB}

// sheet is one scoresheet: the games, one for each bowler, that become one stored game.
type sheet struct {
	id store.ID
	// series is the ID of the sheet's series, or "", and number is its place in that series, from 1.
	series string
	number int
	played dates.When
	games  []*checkedGame
}

// check returns why the sheet's games cannot share one sheet, or nil.
func (s sheet) check() error {
	first := s.games[0]
	teams := match.LeagueInfo{Teams: s.teamNames()}
	for _, g := range s.games {
		sameKind := g.game.Rules() == first.game.Rules() && g.Lane == first.Lane
		sameLeague := bowling.FoldName(g.League) == bowling.FoldName(first.League)
		if !sameKind || !sameLeague || g.day() != first.day() {
			return errMixedRows
		}
		if g.TeamName != "" && bowling.FoldName(g.TeamName) != bowling.FoldName(teams.TeamName(g.Team)) {
			return errTooManyTeams
		}
	}
	if len(s.games) > bowling.MaxPlayers {
		return bowling.ErrPlayerCount
	}
	return nil
}

// teamNames returns the first name that the games give to each of teams A and B.
func (s sheet) teamNames() [2]string {
	var names [2]string
	for _, g := range s.games {
		if i := slices.Index(teamLetters, g.Team); i >= 0 {
			names[i] = cmp.Or(names[i], g.TeamName)
		}
	}
	return names
}

// gameCount returns how many games the sheet counts as in a [Plan]: one if its rows share a
// game_id, and otherwise one for each bowler.
func (s sheet) gameCount() int {
	if len(s.games) > 0 && s.games[0].GameID != "" {
		return 1
	}
	return len(s.games)
}

// record returns the sheet as a game to store. The game is in defaultLeague if its rows name
// no league. Any of the league's terms that the rows do not give come from the directory.
func (s sheet) record(defaultLeague string, directory *match.Directory) (*match.Record, error) {
	first := s.games[0]
	setup := bowling.Setup{Rules: first.game.Rules(), Lane: first.Lane, SeriesID: s.series}
	var games []bowling.Game
	for _, g := range s.games {
		setup.Players = append(setup.Players, g.player())
		games = append(games, g.game)
	}
	info := directory.WithLeague(match.LeagueInfo{Teams: s.teamNames()}, cmp.Or(first.League, defaultLeague))
	if info.League != "" {
		info.League = cmp.Or(first.League, info.League) // The rows keep their own spelling.
		info.Terms = first.terms(info.Terms)
	}
	session, err := match.SessionFromGames(setup, games)
	return &match.Record{Session: session, Number: s.number, LeagueInfo: info}, err
}
