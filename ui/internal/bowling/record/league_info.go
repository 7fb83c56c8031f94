package record

import (
	"cmp"
	"fmt"

	"arcade/bowling"
	"arcade/bowling/league"
	"arcade/ui/internal/store"
)

// LeagueInfo says which league a game belongs to, if any, and which match. Every game of a match
// has the same.
type LeagueInfo struct {
	League string `json:"league,omitzero"`
	league.Fixture
	// Terms are set only on a game that is scored as played. A league that has no file goes by those
	// of its latest such game.
	Terms league.Terms `json:"terms,omitzero"`
}

// Check returns why a new game cannot have this league or fixture, or nil.
func (info LeagueInfo) Check() error {
	return cmp.Or(
		CheckName(info.League),
		CheckName(info.Teams[0]),
		CheckName(info.Teams[1]),
		CheckName(info.Ruling.Reason),
		info.checkFigures(),
	)
}

func (info LeagueInfo) checkFigures() error {
	if info.AsPlayed {
		return cmp.Or(info.Fixture.Check(), info.Terms.Check())
	}
	return info.Fixture.Check()
}

// InLeague reports whether the game belongs to the named league. The name "" matches every game.
func (info LeagueInfo) InLeague(name string) bool {
	return name == "" || bowling.SameName(info.League, name)
}

// IsMatch reports whether the game is one of a match between a league's teams.
func (info LeagueInfo) IsMatch() bool { return info.League != "" && info.HasTeams() }

// MovedTo returns info in another league, or in none for "". Only the teams' names go with it.
func (info LeagueInfo) MovedTo(name string) LeagueInfo {
	if bowling.SameName(info.League, name) {
		info.League = name
		return info
	}
	return LeagueInfo{League: name, Fixture: league.Fixture{Teams: info.Teams}}
}

// Names implements store.Referrer, with a game's league, that league's file, and its teams.
func (r *Record) Names() []store.Name {
	info := r.LeagueInfo
	return []store.Name{
		Leagues.NameOf(bowling.FoldName(info.League)),
		NameOf(info.League, ""),
		NameOf(info.League, info.Teams[0]),
		NameOf(info.League, info.Teams[1]),
	}
}

// NameOf returns how the store knows a league's team, or the league itself if the team is "".
func NameOf(leagueName, team string) store.Name {
	return store.Name(fmt.Sprintf("%q %q", bowling.FoldName(leagueName), bowling.FoldName(team)))
}

// MatchIDIn returns the [league.Match.ID] of a game of a series.
func (info LeagueInfo) MatchIDIn(seriesID string) string {
	return seriesID + "\x00" + bowling.FoldName(info.Teams[0]) + "\x00" + bowling.FoldName(info.Teams[1])
}
