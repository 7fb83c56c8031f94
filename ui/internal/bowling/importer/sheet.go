package importer

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"arcade/bowling"
	"arcade/ui/internal/bowling/match"
	"arcade/ui/internal/dates"
	"arcade/ui/internal/store"
)

var (
	errMixedRows    = errors.New("the rows of this game_id have different rules, dates or leagues")
	errTooManyTeams = errors.New("the rows of this game_id name more than two teams")
)

// sheet is the games that become one stored game.
type sheet struct {
	id     store.ID
	series string
	number int
	played dates.When
	games  []*checkedGame
}

// assignNumbersAndTimes gives sheets, which are oldest first, their numbers and times.
func assignNumbersAndTimes(sheets []sheet) {
	latestNumber := map[string]int{}
	var latest time.Time
	for i := range sheets {
		s := &sheets[i]
		assignTeamLetters(s.games)
		s.number = cmp.Or(s.number, latestNumber[s.series]+1)
		if s.series != "" {
			latestNumber[s.series] = s.number
		}
		// Games of one date keep the order of the file.
		s.played = s.games[0].played
		if !s.played.At.After(latest) {
			s.played.At = latest.Add(time.Microsecond).In(s.played.At.Location())
		}
		latest = s.played.At
	}
}

// check returns why the games cannot be those of one sheet.
func (s sheet) check() error {
	first, names := s.games[0], s.teamNames()
	for _, c := range s.games {
		switch {
		case c.game.Rules() != first.game.Rules() || c.Lane != first.Lane || c.day() != first.day() || bowling.FoldName(c.League) != bowling.FoldName(first.League):
			return errMixedRows
		case c.TeamName != "" && bowling.FoldName(c.TeamName) != bowling.FoldName(match.LeagueInfo{Teams: names}.TeamName(c.Team)):
			return errTooManyTeams
		}
	}
	if len(s.games) > bowling.MaxPlayers {
		return bowling.ErrPlayerCount
	}
	return nil
}

func (s sheet) teamNames() (names [2]string) {
	for _, c := range s.games {
		if side := slices.Index([]bowling.Team{bowling.TeamA, bowling.TeamB}, c.Team); side >= 0 {
			names[side] = cmp.Or(names[side], c.TeamName)
		}
	}
	return names
}

// record bowls the games. A league that the rows give no terms for has those that it is known to have.
func (s sheet) record(league string, known *match.Directory) (*match.Record, error) {
	first := s.games[0]
	setup := bowling.Setup{Rules: first.game.Rules(), Lane: first.Lane, SeriesID: s.series}
	var games []bowling.Game
	for _, c := range s.games {
		setup.Players, games = append(setup.Players, c.player()), append(games, c.game)
	}
	fixture := known.WithLeague(match.LeagueInfo{Teams: s.teamNames()}, cmp.Or(first.League, league))
	if fixture.League != "" {
		fixture.League, fixture.Terms = cmp.Or(first.League, fixture.League), first.terms(fixture.Terms)
	}
	session, err := match.SessionFromGames(setup, games)
	return &match.Record{Session: session, Number: s.number, LeagueInfo: fixture}, err
}
